title: {en: "At the library", zh-Hant: 在圖書館, zh: 在图书馆}
kind: conversation
level: beginner
picture: 📚
scene: I work in the library, and you want a book.
goals:
  - say: Hello! What kind of books do you like?
    goal: Say what you like to read.
    needs: [[about, story, comic, any animal, science, funny, history, picture, adventure, magic, space, sport]]
    example: I like books about animals.
  - say: Here is a good one for you.
    goal: Ask to borrow it.
    needs: [[borrow, take, have]]
    example: Can I borrow it, please?
  - say: Of course you can.
    goal: Ask how long you can keep it.
    needs: [[how long, when, how many]]
    example: How long can I keep it?
  - say: You can keep it for two weeks.
    goal: Say thank you.
    needs: [[thank, thanks]]
    example: Thank you. Goodbye!
ending: You are welcome. Enjoy your book!
