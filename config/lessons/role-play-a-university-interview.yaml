title: {en: "A university interview", zh-Hant: 大學面試, zh: 大学面试}
kind: conversation
level: advanced
picture: 🎓
scene: I am interviewing you for a place at university.
goals:
  - say: Which subject would you like to study, and why?
    goal: Name a subject, and give a reason.
    needs: [[because, since, as, so, reason, why, therefore, interest, fascinate, love, enjoy]]
    example: I would like to study biology because living things fascinate me.
  - say: How have you explored that subject outside class?
    goal: Give an example of something that you did.
    needs: [[read, join, watch, take, visit, make, build, volunteer, attend, enter, write, learn, study, work, do]]
    example: I have read several books and joined a science club.
  - say: What do you expect to find hardest at university?
    goal: Name a challenge, and say how you will handle it.
    needs: [[will, would, plan, going to, try, intend, by]]
    example: Managing my time will be hard, so I will plan each week.
  - say: Where do you see yourself in ten years?
    goal: Describe your hopes.
    needs: [[hope, want, would like, will, plan, aim, see myself, dream]]
    example: I hope to be working in a research team.
ending: Thank you. You have given us plenty to think about.
