title: {en: English test B, zh-Hant: 英語測驗 B, zh: 英语测验 B}
kind: test
level: beginner
parts:
  - say: I will ask you eight questions. Answer each one in two or three sentences. Just do your best.
    questions:
      - What do you usually do in the evening? Tell me in two or three sentences.
      - Think of a street you know well. What is there in it? Tell me in two or three sentences.
      - What did you do last Sunday? Tell me in two or three sentences.
      - What interesting foods have you tried in your life? Tell me in two or three sentences.
      - Compare a train and a car. How are they different? Tell me in two or three sentences.
      - What are you going to do in your next holiday? Tell me in two or three sentences.
      - Do you think it is good to play a sport? Why, or why not? Tell me in two or three sentences.
      - If you could swim like a fish, what would you do? Tell me in two or three sentences.
