intents:
  wiggle:
    examples: [wiggle, do a wiggle, wiggle from side to side, 扭一扭]
    say: {en: wiggle, zh: 扭一扭}
