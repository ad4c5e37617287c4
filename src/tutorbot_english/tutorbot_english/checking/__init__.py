"""Grammar feedback: several sources propose edits, and a language model judges them."""
