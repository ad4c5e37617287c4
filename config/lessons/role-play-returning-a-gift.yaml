title: {en: "Taking something back", zh-Hant: 退換貨品, zh: 退换商品}
kind: conversation
level: intermediate
picture: 🎁
scene: I work in a shop. You bought headphones here, and they do not work.
goals:
  - say: Good afternoon. Can I help you?
    goal: Explain the problem.
    needs: [[work, broken, break, problem, wrong, sound, hear, faulty]]
    example: These headphones do not work.
  - say: I am sorry about that. When did you buy them?
    goal: Say when you bought them.
    needs: [[ago, last, yesterday, morning, monday, tuesday, wednesday, thursday, friday, saturday, sunday, tomorrow, weekend, today, tonight]]
    example: I bought them three days ago.
  - say: Do you have the receipt?
    goal: Say if you have the receipt.
    needs: [[yes, no, here, have, lost, receipt]]
    example: Yes, here is the receipt.
  - say: I see. What would you like me to do?
    goal: Ask for a new pair, or for your money back.
    needs: [[new, another, money, refund, change, exchange, replace]]
    example: Could I have a new pair, please?
ending: Certainly. I am sorry for the trouble.
