"""Where a lesson's sentences come from, and whether one fits its word, its sense and its level."""
