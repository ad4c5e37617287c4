title: {en: Weighing the evidence, zh-Hant: 衡量證據, zh: 衡量证据}
level: advanced
picture: ⚖️
topic: health
grammar: modal
hint:
  en: Use "must have", "might have" or "could have" to make guesses about the past.
  zh-Hant: 推測過去的事，可以用 must have、might have 或 could have。
  zh: 推测过去的事，可以用 must have、might have 或 could have。
words:
  - {word: symptom, zh-Hant: 症狀, zh: 症状}
  - {word: treatment, zh-Hant: 治療, zh: 治疗}
  - {word: evidence, zh-Hant: 證據, zh: 证据}
  - {word: patient, zh-Hant: 病人, zh: 病人}
  - {word: infection, zh-Hant: 感染, zh: 感染}
  - {word: recovery, zh-Hant: 康復, zh: 康复}
  - {word: prevent, zh-Hant: 預防, zh: 预防}
  - {word: lifestyle, zh-Hant: 生活方式, zh: 生活方式}
examples:
  - The doctor might have missed an early symptom of the illness.
  - The treatment must have worked, because she is back at her desk.
  - They should have examined the evidence before making such bold claims.
  - The patient may have picked up the infection while travelling.
  - Regular exercise must have played a part in his remarkable recovery.
  - A healthier lifestyle could have prevented many of these problems.
questions:
  - A normally punctual friend misses an appointment. What might have happened?
  - People live far longer than they did a century ago. What must have contributed to this?
  - What could governments have done earlier to improve public health?
  - How should we decide which health advice to trust?
activities: [talk, talk, meaning, meaning, repeat, gap, gap, fix, fix, order, instruct, instruct, use, use, talk, talk, talk]
