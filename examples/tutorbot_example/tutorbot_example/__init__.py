"""Adds an intent, a skill and an activity to Tutorbot."""
