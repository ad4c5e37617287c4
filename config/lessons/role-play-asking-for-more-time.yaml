title: {en: "Asking for more time", zh-Hant: 申請延期, zh: 申请延期}
kind: conversation
level: advanced
picture: 📅
scene: I am your teacher in this game. Your project is due tomorrow, and it is not ready.
goals:
  - say: You wanted to see me?
    goal: Ask politely for more time.
    needs: [[time, extension, extend, deadline, later, day, postpone]]
    example: I was wondering if I could have more time for my project.
  - say: Why do you need it?
    goal: Explain the reason.
    needs: [[because, since, as, so, reason, why, therefore, had, took, was, were, problem, need]]
    example: I need it because my survey took longer than I expected.
  - say: How much have you done so far?
    goal: Describe your progress.
    needs: [[finish, done, complete, write, half, already, collect, start, most, part]]
    example: I have already written the first two sections.
  - say: When could you hand it in?
    goal: Propose a new date.
    needs: [[monday, tuesday, wednesday, thursday, friday, saturday, sunday, tomorrow, weekend, today, tonight, day, week]]
    example: I could hand it in by next Monday.
ending: Very well. I look forward to reading it.
