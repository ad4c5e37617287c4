title: {en: "Asking the way", zh-Hant: 問路, zh: 问路}
kind: conversation
level: beginner
picture: 🚦
scene: You want to find the library, and I know the town well.
goals:
  - say: Hello! Can I help you?
    goal: Ask where the library is.
    needs: [[where, how, way, find, look], [library]]
    example: Excuse me, where is the library?
  - say: Go straight on, and turn left at the park.
    goal: Ask if it is far.
    needs: [[far, near, long, close]]
    example: Is it far?
  - say: No, it is five minutes away. Which way will you turn at the park?
    goal: Say which way you will turn.
    needs: [[left]]
    example: I will turn left at the park.
  - say: That's right!
    goal: Say thank you.
    needs: [[thank, thanks]]
    example: Thank you for your help.
ending: You are welcome. Enjoy the library!
