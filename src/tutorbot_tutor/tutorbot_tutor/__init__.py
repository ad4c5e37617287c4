"""Lessons, adaptation, progress and the study."""

import tutorbot_runtime  # noqa: F401  It must limit NumPy's threads before NumPy loads.
