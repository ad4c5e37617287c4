title: {en: English test A, zh-Hant: 英語測驗 A, zh: 英语测验 A}
kind: test
level: beginner
parts:
  - say: I will ask you eight questions. Answer each one in two or three sentences. Just do your best.
    questions:
      - What do you usually do in the morning? Tell me in two or three sentences.
      - Think of a room you know well. What is there in it? Tell me in two or three sentences.
      - What did you do last Saturday? Tell me in two or three sentences.
      - What interesting places have you visited in your life? Tell me in two or three sentences.
      - Compare a bus and a bicycle. How are they different? Tell me in two or three sentences.
      - What are you going to do next weekend? Tell me in two or three sentences.
      - Do you think it is good to have a pet? Why, or why not? Tell me in two or three sentences.
      - If you could fly like a bird, what would you do? Tell me in two or three sentences.
