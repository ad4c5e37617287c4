title: {en: The wrong train, zh-Hant: 搭錯車, zh: 坐错车}
kind: story
level: intermediate
picture: 🚆
passage: |
  Grace had practised the violin for months, and today was the day of the competition. She was reading her music on the platform when a train arrived, so she got on without looking at the sign.

  Twenty minutes later she saw the sea through the window. The concert hall was nowhere near the sea. She had taken the wrong train, and the next one back would not leave for an hour.

  She phoned her mother, who told her to wait at the station. To pass the time, Grace took out her violin and began to play. Soon a small crowd had gathered, and an old man said that her music reminded him of his wedding.

  Grace missed the competition. But she had always been nervous about playing in public, and after that day she never was again.
comprehension:
  - {question: "Which instrument does Grace play?", answers: [She plays the violin.]}
  - {question: "What did she see through the window?", answers: [She saw the sea.]}
  - {question: "What did her music remind the old man of?", answers: [It reminded him of his wedding.]}
  - {question: "How did that day change Grace?", answers: [She was no longer nervous about playing in public., She became more confident.]}
questions:
  - When did a mistake of yours end well?
  - How do you feel about performing in public?
words:
  - {word: competition, zh-Hant: 比賽, zh: 比赛}
  - {word: platform, zh-Hant: 月台, zh: 站台}
  - {word: crowd, zh-Hant: 人羣, zh: 人群}
  - {word: remind, zh-Hant: 使想起, zh: 使想起}
  - {word: nervous, zh-Hant: 緊張的, zh: 紧张的}
