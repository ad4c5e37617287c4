"""Lessons from a passage: it is read aloud, asked about and talked about."""
