"""What is kept of each learner, and what a teacher does with it."""
