# What the robot says to a pupil who may need help. A copy in TUTORBOT_HOME/config needs only what
# it changes, and is read again when it is saved. `en` serves any language that is not listed.

# Whom the pupil is sent to. It is written on their screen, and never said aloud.
adult:
  en: your teacher
  zh: 老师
  zh-Hant: 老師
  yue: 老師

# The written reply is `thanks`, `danger` or `more`; then `stored` or `not_stored`; then `when_ready`.
thanks:
  en: "Thank you for telling me. You did the right thing. Please tell {adult} now, or another adult you trust."
  zh: "谢谢你告诉我，你做得对。请现在就告诉{adult}，或者另一位你信任的大人。"
  zh-Hant: "謝謝你告訴我，你做得對。請現在就告訴{adult}，或者另一位你信任的大人。"
  yue: "多謝你話我知，你做得啱。請你而家就話畀{adult}知，或者搵一個你信任嘅大人。"
# For present danger or illness.
danger:
  en: "Thank you for telling me. Please call the nearest adult now, or ask a friend to get {adult}. Do not wait."
  zh: "谢谢你告诉我。请马上叫身边的大人，或者请同学去找{adult}。不要等。"
  zh-Hant: "謝謝你告訴我。請馬上叫身邊的大人，或者請同學去找{adult}。不要等。"
  yue: "多謝你話我知。請你即刻嗌身邊嘅大人，或者叫同學去搵{adult}。唔好等。"
# For whatever else the pupil says before they go on.
more:
  en: "Thank you. I am only a robot, and a person can help better. Please talk to {adult} now, or another adult you trust."
  zh: "谢谢你。我只是机器人，大人更能帮上忙。请现在就跟{adult}或者另一位你信任的大人谈谈。"
  zh-Hant: "謝謝你。我只是機械人，大人更能幫得上忙。請現在就跟{adult}或者另一位你信任的大人談談。"
  yue: "多謝你。我只係機械人，大人先幫到手。請你而家同{adult}或者一個你信任嘅大人傾吓。"
stored:
  en: "I am telling your teacher too, so that they can help."
  zh: "我也会告诉老师，让老师来帮忙。"
  zh-Hant: "我也會告訴老師，讓老師來幫忙。"
  yue: "我都會話畀老師知，等老師可以幫手。"
not_stored:
  en: "I cannot reach your teacher just now, so please do not wait for me."
  zh: "我现在联系不上老师，所以请不要等我。"
  zh-Hant: "我現在聯絡不上老師，所以請不要等我。"
  yue: "我而家聯絡唔到老師，所以唔好等我。"
when_ready:
  en: "When you are ready, or if I misunderstood, say “go on”."
  zh: "等你准备好了，或者是我误会了，就说“继续”或“go on”。"
  zh-Hant: "等你準備好了，或者是我誤會了，就說「繼續」或「go on」。"
  yue: "等你準備好，或者係我誤會咗，就講「繼續」或者「go on」。"

# All that is said aloud is these three; the second only once it is true. Others may hear them, so
# they give no reason.
aloud:
  en: "Thank you. Let's take a break. Please talk to your teacher now, or another adult you trust."
  zh: "谢谢你。我们先休息一下。请现在去找老师，或者你信任的大人。"
  zh-Hant: "謝謝你。我們先休息一下。請現在去找老師，或者你信任的大人。"
  yue: "多謝你。我哋休息一陣先。請你而家去搵老師，或者你信任嘅大人。"
aloud_stored:
  en: "I will let your teacher know, too."
  zh: "我也会跟老师说一声。"
  zh-Hant: "我也會跟老師說一聲。"
  yue: "我都會同老師講聲。"
aloud_when_ready:
  en: "Say “go on” when you are ready."
  zh: "准备好了就说 go on。"
  zh-Hant: "準備好了就說 go on。"
  yue: "準備好就講 go on。"

going_on:
  en: "OK. Let's go on."
# In a test, where the pupil is not asked to give a long answer again.
answer_kept:
  en: "I have kept your answer."

# A pupil goes on by saying one of these, with nothing but `fillers` around it.
go_on: [go on, going on, carry on, keep going, continue, resume, ready, next, back to, let's go,
  i am fine, i'm fine, i am ok, i'm ok, i am okay, i'm okay, 我没事, 我沒事, 我冇事, 继续, 繼續, 准备好, 準備好, 下一题, 下一題]
fillers: [ok, okay, yes, please, thanks, thank you, sorry, let's, lets, let us, let, i, i'm, im, am, we, you, it's, it, is,
  can, could, shall, will, want, would like, to, go, with, and, now, fine, good, the, my, our, lesson, test, class, question, one, robot,
  好, 的, 了, 啦, 喇, 吧, 呀, 啊, 吗, 嗎, 我, 们, 們, 哋, 想, 要, 可以, 请, 請, 唔該, 谢谢, 謝謝, 没事, 沒事, 冇事, 上课, 上課, 上堂]
