title: {en: "A job interview", zh-Hant: 求職面試, zh: 求职面试}
kind: conversation
level: advanced
picture: 👔
scene: I am interviewing you for a summer job at a museum.
goals:
  - say: Thank you for coming. Why do you want this job?
    goal: Give a reason for applying.
    needs: [[because, since, as, so, reason, why, therefore, interest, want, like, love, enjoy, hope, passion]]
    example: I applied because I enjoy explaining history to people.
  - say: What would you say is your greatest strength?
    goal: Describe a strength.
    needs: [[strength, good at, i am, i can, skill, ability, able]]
    example: My greatest strength is that I stay calm under pressure.
  - say: Tell me about a time when you solved a problem in a team.
    goal: Tell a short story from your experience.
    needs: [[when, once, last, ago, during, time, project, team]]
    example: When our project fell behind, I made a new timetable for the team.
  - say: Is there anything that you would like to ask?
    goal: Ask a question about the job.
    needs: [[what, how, when, who, could you, can you, will i, would i, is there, are there, do you, whether]]
    example: What would a typical working day look like?
ending: That is a good question, and we will cover it on the first day. Thank you for coming.
