title: {en: "A new classmate", zh-Hant: 新同學, zh: 新同学}
kind: conversation
level: beginner
picture: 👋
scene: I am new in your class today.
goals:
  - say: Hi! This is my first day here.
    goal: Say hello to me.
    needs: [[hello, hi, welcome, good morning, good afternoon, nice to meet]]
    example: Hello! Nice to meet you.
  - say: Nice to meet you! Which lesson do you like best?
    goal: Name a school subject.
    needs: [[english, chinese, maths, math, music, art, pe, science, history, computer, sport, studies, putonghua]]
    example: I like music best.
  - say: That sounds good. What do you do at break time?
    goal: Say what you do at break time.
    needs: [[play, eat, read, talk, chat, run, draw, go, drink, sit, walk]]
    example: I play with my friends.
  - say: I do not know any games here yet.
    goal: Ask me to play with you.
    needs: [[play, join, come], [you, us, me, together]]
    example: Do you want to play with us?
ending: Yes, let's! Thank you for being so friendly.
