"""Ranks a catalogue's intents by cosine similarity."""
