title: {en: Data and privacy, zh-Hant: 數據與私隱, zh: 数据与隐私}
level: advanced
picture: 🔐
topic: technology
grammar: passive
hint:
  en: The passive puts the focus on what is done, and works in any tense.
  zh-Hant: 被動語態把重點放在所做的事情上，可以用於各種時態。
  zh: 被动语态把重点放在所做的事情上，可以用于各种时态。
words:
  - {word: data, zh-Hant: 數據, zh: 数据}
  - {word: password, zh-Hant: 密碼, zh: 密码}
  - {word: device, zh-Hant: 裝置, zh: 设备}
  - {word: permission, zh-Hant: 許可, zh: 许可}
  - {word: software, zh-Hant: 軟件, zh: 软件}
  - {word: network, zh-Hant: 網絡, zh: 网络}
  - {word: monitor, zh-Hant: 監察, zh: 监控}
  - {word: security, zh-Hant: 安全, zh: 安全}
examples:
  - Personal data is often collected without our knowledge.
  - Your password should be changed as soon as you notice anything suspicious.
  - Every device is tested thoroughly before it leaves the factory.
  - The photographs were published without the permission of their owner.
  - The software has been updated to deal with a serious security problem.
  - The entire network was taken offline while the fault was being investigated.
questions:
  - How is personal information used by companies, and how should it be protected?
  - Which decisions should never be made by a machine?
  - How have friendships been affected by social media?
  - What could be done to stop false information from being shared?
activities: [talk, talk, talk, meaning, meaning, gap, gap, order, fix, fix, instruct, instruct, use, use, talk, talk, talk]
