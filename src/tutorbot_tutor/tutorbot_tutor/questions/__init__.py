"""Answers a learner's questions about English. Everything is looked up, and nothing generated."""
