title: {en: "At the doctor's", zh-Hant: 看醫生, zh: 看医生}
kind: conversation
level: intermediate
picture: 🩺
scene: I am a doctor in this game, and you have a little cold.
goals:
  - say: Good morning. What is the matter?
    goal: Describe your cold.
    needs: [[cold, cough, nose, throat, sneeze, headache, fever, flu]]
    example: I have a cough and a runny nose.
  - say: I see. How long have you had it?
    goal: Say when it began.
    needs: [[day, week, since, ago, night, morning, yesterday, monday, tuesday, wednesday, thursday, friday, saturday, sunday, tomorrow, weekend, today, tonight]]
    example: I have had it for two days.
  - say: It is only a cold.
    goal: Ask for advice.
    needs: [[should, advice, what can, what do, need to, how can, have to]]
    example: What should I do?
  - say: Rest, and drink plenty of water.
    goal: Ask if you can go to school.
    needs: [[school, class, lesson]]
    example: Can I go to school tomorrow?
  - say: Stay at home for one more day.
    goal: Thank the doctor.
    needs: [[thank, thanks]]
    example: Thank you for your help, doctor.
ending: "You are welcome. Remember, this was a game: if you really feel ill, tell an adult."
