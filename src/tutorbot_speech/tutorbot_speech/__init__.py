"""The listener and the speaker."""
