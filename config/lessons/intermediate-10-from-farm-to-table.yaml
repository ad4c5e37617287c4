title: {en: From farm to table, zh-Hant: 從農場到餐桌, zh: 从农场到餐桌}
level: intermediate
topic: food
grammar: passive
hint:
  en: Use the passive, as in "rice is grown", when the action matters more than who does it.
  zh-Hant: 當動作比做動作的人更重要時，用被動語態，例如 rice is grown。
  zh: 当动作比做动作的人更重要时，用被动语态，例如 rice is grown。
words:
  - {word: flour, zh-Hant: 麵粉, zh: 面粉}
  - {word: recipe, zh-Hant: 食譜, zh: 食谱}
  - {word: oven, zh-Hant: 焗爐, zh: 烤箱}
  - {word: dish, zh-Hant: 菜式, zh: 菜式}
  - {word: factory, picture: 🏭, zh-Hant: 工廠, zh: 工厂}
  - {word: butter, picture: 🧈, zh-Hant: 牛油, zh: 黄油}
  - {word: coffee, picture: ☕, zh-Hant: 咖啡, zh: 咖啡}
  - {word: sauce, zh-Hant: 醬汁, zh: 酱汁}
examples:
  - Bread is made from flour, water and salt.
  - This recipe was written by my grandmother.
  - The cakes are baked in a very hot oven.
  - This dish is usually served with a sweet sauce.
  - The noodles are produced in a local factory.
  - A lot of coffee is grown in Brazil.
questions:
  - How is a dish that you like made?
  - What foods are eaten at festivals where you live?
  - Where is the food in your local shops grown?
  - Why is so much food thrown away, and what can be done about it?
activities: [talk, talk, meaning, meaning, repeat, repeat, gap, gap, order, fix, instruct, instruct, fix, use, talk, talk, talk]
