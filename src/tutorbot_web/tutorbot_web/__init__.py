"""The pages of the learner, the teacher and the operator."""
