title: {en: "Who pays for the arts?", zh-Hant: 誰為藝術付費？, zh: 谁为艺术付费？}
level: advanced
picture: 🎭
topic: music
grammar: passive
hint:
  en: Phrases like "is thought to" and "is said to" report a view without naming its source.
  zh-Hant: is thought to 和 is said to 這類說法可以轉述看法，而不必指明出處。
  zh: is thought to 和 is said to 这类说法可以转述看法，而不必指明出处。
words:
  - {word: audience, zh-Hant: 觀眾, zh: 观众}
  - {word: composer, zh-Hant: 作曲家, zh: 作曲家}
  - {word: orchestra, zh-Hant: 管弦樂團, zh: 管弦乐团}
  - {word: performance, zh-Hant: 演出, zh: 演出}
  - {word: talent, zh-Hant: 天分, zh: 天分}
  - {word: funding, zh-Hant: 資助, zh: 资助}
  - {word: critic, zh-Hant: 評論家, zh: 评论家}
  - {word: influence, zh-Hant: 影響, zh: 影响}
examples:
  - The composer is thought to have written the piece in a single night.
  - The orchestra is considered to be among the finest in Asia.
  - Her final performance is said to have moved the audience to tears.
  - It is widely believed that talent matters less than practice.
  - Public funding for the arts is expected to fall next year.
  - Folk music is known to have had a strong influence on his work.
questions:
  - What benefits is music thought to have, and how far do you agree?
  - How should artists be paid when their work is shared online?
  - Which kinds of art are considered important in your culture, and why?
  - How should music that is created by computers be judged?
activities: [talk, talk, meaning, meaning, repeat, gap, gap, order, order, fix, fix, instruct, instruct, use, use, talk, talk, talk]
