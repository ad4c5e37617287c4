"""Free conversation and role-play."""
