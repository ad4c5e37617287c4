"""The schemas of robot.yaml, room.yaml and gestures.yaml."""
