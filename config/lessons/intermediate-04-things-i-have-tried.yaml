title: {en: Things I have tried, zh-Hant: 我的嘗試, zh: 我的尝试}
level: intermediate
topic: hobbies
grammar: present_perfect
hint:
  en: Use the present perfect for experiences when you do not say exactly when they happened.
  zh-Hant: 談經歷而不說明具體時間時，用現在完成式。
  zh: 谈经历而不说明具体时间时，用现在完成时。
words:
  - {word: chess, picture: ♟️, zh-Hant: 國際象棋, zh: 国际象棋}
  - {word: prize, picture: 🏆, zh-Hant: 獎, zh: 奖}
  - {word: competition, zh-Hant: 比賽, zh: 比赛}
  - {word: photography, picture: 📷, zh-Hant: 攝影, zh: 摄影}
  - {word: club, zh-Hant: 興趣小組, zh: 兴趣小组}
  - {word: skill, zh-Hant: 技能, zh: 技能}
  - {word: novel, zh-Hant: 小說, zh: 小说}
  - {word: collection, zh-Hant: 收藏品, zh: 收藏品}
examples:
  - I have played chess since I was seven.
  - She has never won a prize for her paintings.
  - Have you ever entered a singing competition?
  - We have just joined a photography club.
  - He has already read that novel three times.
  - They have added some rare stamps to their collection.
questions:
  - What hobbies have you tried so far?
  - What have you always wanted to learn, and why?
  - How have your interests changed in the last few years?
  - What is the most unusual thing you have ever done?
activities: [talk, talk, talk, meaning, meaning, repeat, gap, gap, tense, tense, fix, instruct, did, use, use, talk, talk]
