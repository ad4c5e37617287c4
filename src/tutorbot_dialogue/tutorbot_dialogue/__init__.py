"""Turn-taking: decides what the robot says and does."""
