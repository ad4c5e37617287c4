title: {en: The big match, zh-Hant: 重要的比賽, zh: 重要的比赛}
level: intermediate
topic: sports
grammar: past_perfect
hint:
  en: Use "had" with a verb like "started" for the earlier of two past events.
  zh-Hant: 兩件過去的事之中，較早發生的用 had，再加 started 這類過去分詞。
  zh: 两件过去的事之中，较早发生的用 had，再加 started 这类过去分词。
words:
  - {word: match, zh-Hant: 比賽, zh: 比赛}
  - {word: coach, zh-Hant: 教練, zh: 教练}
  - {word: stadium, picture: 🏟️, zh-Hant: 體育場, zh: 体育场}
  - {word: medal, picture: 🏅, zh-Hant: 獎牌, zh: 奖牌}
  - {word: team, zh-Hant: 隊伍, zh: 队伍}
  - {word: goal, zh-Hant: 入球, zh: 进球}
  - {word: crowd, zh-Hant: 人群, zh: 人群}
  - {word: race, zh-Hant: 賽跑, zh: 赛跑}
examples:
  - The match had already started when we found our seats.
  - Our coach was pleased because we had trained so hard.
  - By noon, the fans had filled the stadium.
  - She had never won a medal before that day.
  - The team had scored one goal before the rain began.
  - He felt tired because he had just run a long race.
questions:
  - Think of a day when you felt proud. What had you done?
  - Think of a time you arrived late. What had already happened?
  - What games or sports had you tried by the age of ten?
  - A runner was crying after a race. What do you think had happened?
activities: [talk, talk, meaning, meaning, repeat, repeat, gap, gap, order, did, did, fix, fix, use, use, talk, talk, talk]
