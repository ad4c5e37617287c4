"""Launch files, configuration, the command line and whole-system tests."""
