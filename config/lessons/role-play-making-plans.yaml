title: {en: "Making plans", zh-Hant: 約朋友, zh: 约朋友}
kind: conversation
level: intermediate
picture: 🎬
scene: We are classmates who are planning a day out.
goals:
  - say: The holiday starts soon. What shall we do?
    goal: Suggest something to do.
    needs: [[how about, what about, let us, shall we, we could, we can, we should, why do not, suggest, propose, maybe, perhaps, could, should, recommend, want, like]]
    example: How about going to the science museum?
  - say: Good idea! Which day is best?
    goal: Suggest a day.
    needs: [[monday, tuesday, wednesday, thursday, friday, saturday, sunday, tomorrow, weekend, today, tonight]]
    example: Saturday is best for me.
  - say: That day is fine. What time shall we start?
    goal: Suggest a time.
    needs: [[any number, morning, afternoon, noon, lunch]]
    example: Let's start at ten o'clock.
  - say: What if it rains?
    goal: Give another plan for bad weather.
    needs: [[if, instead, could, can, will, umbrella, inside, indoors]]
    example: If it rains, we can see a film instead.
ending: That is a good plan. It will be a great day!
