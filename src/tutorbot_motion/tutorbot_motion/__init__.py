"""Skills, gestures, navigation and the watchdog."""
