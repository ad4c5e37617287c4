"""Accounts for every word of a sentence, and works out its slots and the order of its steps."""
