# Free conversation, at the learner's own level. A copy with a `topic` begins on that topic.
title: {en: "Let's talk", zh-Hant: 聊一聊, zh: 聊一聊}
kind: conversation
level: beginner
picture: 💬
