"""Lessons, in sentences from the LSTM."""
