title: {en: "A class debate", zh-Hant: 課堂辯論, zh: 课堂辩论}
kind: conversation
level: advanced
picture: 📣
scene: We are debating whether schools should give homework. I will test your argument.
goals:
  - say: Should schools give homework?
    goal: State your opinion.
    needs: [[think, believe, opinion, view, feel, argue, agree, disagree, should, support, oppose, would]]
    example: In my opinion, schools should give less homework.
  - say: What is your strongest argument?
    goal: Give a reason.
    needs: [[because, since, as, so, reason, why, therefore, argument, help, need, mean, lead, cause, allow]]
    example: Students learn better because they have time to rest.
  - say: Can you support that with evidence?
    goal: Give an example.
    needs: [[example, instance, such as, study, research, experience, when, survey]]
    example: For example, my marks improved when I slept more.
  - say: Many people would say the opposite.
    goal: Admit a point, and then answer it.
    needs: [[but, however, although, though, yet, still, nevertheless, while]]
    example: They have a point, but quality matters more than quantity.
  - say: You have one last sentence.
    goal: Sum up your case.
    needs: [[conclusion, conclude, sum, summary, overall, therefore, so, short, all in all, that is why, finally]]
    example: In conclusion, a little homework is better than a lot.
ending: Thank you. That is the end of our debate.
