title: {en: With hindsight, zh-Hant: 事後回想, zh: 事后回想}
level: advanced
picture: ⏳
topic: time
grammar: conditional
hint:
  en: To imagine a different past, use "had" after "if", and "would have" for the result.
  zh-Hant: 假設與過去不同的情況，if 後面用 had，結果用 would have。
  zh: 假设与过去不同的情况，if 后面用 had，结果用 would have。
words:
  - {word: consequence, zh-Hant: 後果, zh: 后果}
  - {word: regret, zh-Hant: 後悔, zh: 后悔}
  - {word: discovery, zh-Hant: 發現, zh: 发现}
  - {word: warning, zh-Hant: 警告, zh: 警告}
  - {word: outcome, zh-Hant: 結果, zh: 结果}
  - {word: crisis, zh-Hant: 危機, zh: 危机}
  - {word: strategy, zh-Hant: 策略, zh: 策略}
  - {word: invest, zh-Hant: 投資, zh: 投资}
examples:
  - If they had listened to the warning, they would have avoided the crisis.
  - If she had given up then, someone else would have made the discovery.
  - The outcome might have been different if we had acted sooner.
  - If I had turned down that offer, I would regret it now.
  - We would have changed our strategy if we had known the facts.
  - If he had decided to invest earlier, he could have retired by now.
questions:
  - How would your life have been different if you had grown up elsewhere?
  - What would have happened if the internet had never been invented?
  - If you had known five years ago what you know now, what would you have done?
  - Which event in history would have changed the world most if it had ended differently?
activities: [talk, talk, talk, meaning, meaning, gap, gap, order, fix, fix, did, will, use, use, talk, talk, talk]
