title: {en: "Making a complaint", zh-Hant: 禮貌投訴, zh: 礼貌投诉}
kind: conversation
level: advanced
picture: 📞
scene: I work for an online bookshop. Your order came late, and one book was damaged.
goals:
  - say: Customer service. How may I help you?
    goal: Explain the problem politely.
    needs: [[late, damage, delay, torn, broken]]
    example: I am afraid my order arrived late, and one book was damaged.
  - say: I apologise. Has that caused you any difficulty?
    goal: Explain how it affected you.
    needs: [[could not, can not, unable, had to, need, because, so, result, miss, meant]]
    example: I could not finish my project because I needed that book.
  - say: I can offer you five percent off your next order.
    goal: Turn down the offer politely.
    needs: [[but, however, afraid, unfortunately, not, rather, prefer]]
    example: I appreciate the offer, but it does not solve the problem.
  - say: What would you consider fair?
    goal: Propose a solution.
    needs: [[refund, replace, replacement, new, another, money, send, exchange, discount]]
    example: I would like a replacement and a refund of the postage.
ending: Agreed. Thank you for being so patient.
