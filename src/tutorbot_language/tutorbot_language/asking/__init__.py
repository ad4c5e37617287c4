"""The parts of questions.py: the ways of asking, and the places where a subject may be."""
