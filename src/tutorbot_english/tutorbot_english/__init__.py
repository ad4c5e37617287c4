"""Word levels and English grammar."""
