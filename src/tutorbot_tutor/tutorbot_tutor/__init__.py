"""Lessons, adaptation, progress and the study."""
