title: {en: The experiment that failed, zh-Hant: 失敗的實驗, zh: 失败的实验}
kind: story
level: advanced
picture: 🔬
passage: |
  For her final school project, Hana set out to prove that plants grow faster when they are exposed to classical music. After eight weeks, the beans that had listened to Mozart were indeed four centimetres taller than those kept in silence.

  She was about to submit her report when she happened to touch the loudspeaker, and noticed that it was warm. Could it have been the heat, rather than the music, that had made the difference? Nobody else would ever have known, and the deadline was only days away.

  Reluctantly, she asked for an extension and repeated the experiment, this time with a second loudspeaker that was switched on but played nothing. The two groups grew to exactly the same height.

  Hana assumed that a project with no discovery stood no chance in the science fair. To her astonishment, it won first prize. The judges wrote that anyone can find evidence for a favourite idea, whereas it takes a scientist to look for evidence against it.
comprehension:
  - {question: "What did Hana want to prove?", answers: [That music makes plants grow faster.]}
  - {question: "What did she notice about the loudspeaker?", answers: [It was warm.]}
  - {question: "What was the result of the second experiment?", answers: [The two groups grew to the same height., There was no difference.]}
  - {question: "Which prize did her project win?", answers: [It won first prize.]}
questions:
  - When did you last change your mind about something important?
  - Why is it hard to admit a mistake?
words:
  - {word: expose, zh-Hant: 使接觸, zh: 使接触}
  - {word: submit, zh-Hant: 提交, zh: 提交}
  - {word: deadline, zh-Hant: 限期, zh: 截止日期}
  - {word: reluctantly, zh-Hant: 不情願地, zh: 不情愿地}
  - {word: astonishment, zh-Hant: 驚訝, zh: 惊讶}
