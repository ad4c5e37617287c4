"""One module a kind of skill. A skill takes the actor and the step's slots, or raises Refusal."""
