"""The robot's description."""
