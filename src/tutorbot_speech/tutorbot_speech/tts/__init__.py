"""Speech synthesis: clauses, queues and outlets. The engines are in `voices`."""
