title: {en: The last ferry, zh-Hant: 最後一班渡輪, zh: 最后一班渡轮}
kind: story
level: advanced
picture: ⛴️
passage: |
  For sixty years, the only way to reach Heron Island was by a ferry that took fifty minutes. The islanders had long campaigned for a bridge, arguing that their children were leaving because there was no work.

  When the bridge finally opened, the journey was cut to six minutes. Young families returned, and the school, which had been down to nine pupils, had to build a new classroom. Yet there were consequences that few had foreseen. Rents doubled, and the village grocer went out of business, as everyone now drove to the supermarket on the mainland.

  What people missed most, oddly enough, was the crossing itself. With nothing to do for fifty minutes, they had exchanged news, settled quarrels and arranged to help one another.

  Last spring, a group of volunteers restored the old boat. It now sails once a week, on Sundays, and although nobody needs to take it, it is nearly always full.
comprehension:
  - {question: "Why were the islanders' children leaving?", answers: [There was no work on the island.]}
  - {question: "Why did the grocer go out of business?", answers: [People drove to the supermarket instead.]}
  - {question: "What did people miss most?", answers: [They missed the ferry crossing., They missed talking to each other on the boat.]}
  - {question: "How often does the old boat sail now?", answers: [It sails once a week., On Sundays.]}
questions:
  - What has your town lost or gained through progress?
  - Is a faster way always a better way?
words:
  - {word: campaign, zh-Hant: 爭取, zh: 争取}
  - {word: consequence, zh-Hant: 後果, zh: 后果}
  - {word: foresee, zh-Hant: 預見, zh: 预见}
  - {word: quarrel, zh-Hant: 爭吵, zh: 争吵}
  - {word: restore, zh-Hant: 修復, zh: 修复}
