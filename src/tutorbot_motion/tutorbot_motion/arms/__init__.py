"""Kinematics, collision checks and trajectories for the arms and the head."""
