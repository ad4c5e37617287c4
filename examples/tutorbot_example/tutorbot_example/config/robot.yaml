skills: [wiggle]
