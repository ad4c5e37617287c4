"""Sentence encoders, and the matcher that turns a sentence into steps."""
