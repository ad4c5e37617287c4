weights: {"lstm likelihood": 2.0, "lstm length": 0.7, "lstm": 2, "sense": 0.7, "language_model": 5, "language_model likelihood": 0.5, "bank": -1, "repeats": -1}
