"""Word levels, grammar checking and assessment."""
