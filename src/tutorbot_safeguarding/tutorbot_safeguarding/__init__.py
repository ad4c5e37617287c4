"""Notices when a pupil's words are a call for help."""
