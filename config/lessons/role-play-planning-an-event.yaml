title: {en: "Planning a school fair", zh-Hant: 籌辦學校嘉年華, zh: 筹办学校游园会}
kind: conversation
level: advanced
picture: 🎪
scene: We are planning a school fair, and we have very little money.
goals:
  - say: What should the main attraction be?
    goal: Make a proposal.
    needs: [[how about, what about, let us, shall we, we could, we can, we should, why do not, suggest, propose, maybe, perhaps, could, should, recommend, think, would]]
    example: I suggest that we hold a talent show.
  - say: I would rather spend everything on a famous singer.
    goal: Disagree politely, with a reason.
    needs: [[but, however, afraid, not sure, disagree, not think, although, expensive, afford]]
    example: I see your point, but we cannot afford a famous singer.
  - say: Hmm. I still want some music.
    goal: Offer a compromise.
    needs: [[how about, what about, let us, shall we, we could, we can, we should, why do not, suggest, propose, maybe, perhaps, could, should, recommend, what if, instead, both, compromise]]
    example: What if we invite the school band instead?
  - say: That could work. Who will do what?
    goal: Share out the tasks.
    needs: [[i will, i can, i could, you can, you could, can you, could you, you will, let me, i am going]]
    example: I will design the posters if you talk to the band.
ending: Then we have a plan. Thank you for finding a way forward.
