title: {en: The library of things, zh-Hant: 物品圖書館, zh: 物品图书馆}
kind: story
level: advanced
picture: 🧰
passage: |
  When the public library in Westbridge was threatened with closure, its manager, Mrs Okafor, did not start a petition. Instead, she spent a month asking residents what they had bought and then hardly used. The commonest answer was an electric drill.

  She cleared two shelves of outdated encyclopaedias and appealed for donations. Within weeks, members could borrow tools, tents and even a sewing machine. Critics complained that the library was neglecting its real purpose, and predicted that half the equipment would never be returned.

  They were wrong on both counts. Only three items went missing in the first year, and loans of books actually rose by a fifth, since people who came for a ladder tended to browse while they waited.

  The council has now guaranteed the library's funding for a decade. Mrs Okafor insists that nothing fundamental has changed. "We have always been here so that people need not own everything they use," she says.
comprehension:
  - {question: "What had residents most often bought and hardly used?", answers: [An electric drill.]}
  - {question: "What did the critics predict?", answers: [That much of the equipment would not be returned.]}
  - {question: "What happened to loans of books?", answers: [They rose by a fifth., They increased.]}
  - {question: "For how long is the library's funding guaranteed?", answers: [For a decade., For ten years.]}
questions:
  - Which of your possessions would you be willing to share?
  - What should a modern library offer?
words:
  - {word: closure, zh-Hant: 關閉, zh: 关闭}
  - {word: petition, zh-Hant: 請願書, zh: 请愿书}
  - {word: donation, zh-Hant: 捐贈, zh: 捐赠}
  - {word: neglect, zh-Hant: 忽視, zh: 忽视}
  - {word: browse, zh-Hant: 隨意翻閱, zh: 随意翻阅}
