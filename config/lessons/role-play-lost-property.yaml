title: {en: "Lost property", zh-Hant: 失物認領, zh: 失物招领}
kind: conversation
level: intermediate
picture: 🎒
scene: I work at the lost property office, and you cannot find your bag.
goals:
  - say: Hello. How can I help?
    goal: Say what you have lost.
    needs: [[bag, backpack, schoolbag, rucksack]]
    example: I have lost my school bag.
  - say: What does it look like?
    goal: Describe the bag.
    needs: [[any colour, big, small, large, pocket, picture, new, old]]
    example: It is a big blue bag with two pockets.
  - say: Where did you last see it?
    goal: Say where you left it.
    needs: [[on, in, at, near, under, by, beside]]
    example: I think I left it on the bus.
  - say: And what is inside it?
    goal: Name something in the bag.
    needs: [[any artifact, any food, book, homework, money]]
    example: There are some books and a water bottle.
  - say: Here it is!
    goal: Thank me.
    needs: [[thank, thanks]]
    example: Thank you so much for finding it.
ending: You are welcome. I am glad that we found it!
