"""What keeps the robot from acting on the nearest intent, or makes it ask first."""
