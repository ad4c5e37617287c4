"""Slot filling: the values that a sentence names, and the slots that they go to."""
