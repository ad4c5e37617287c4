# What the robot says in English, Simplified and Traditional Mandarin, and Cantonese.

dialogue:
  ok:
    en: "OK."
    zh: "好的。"
    zh-Hant: "好的。"
    yue: "好。"
  will:
    en: "OK. I will {steps}."
    zh: "好的。我来{steps}。"
    zh-Hant: "好的。我來{steps}。"
    yue: "好。我而家{steps}。"
  then:
    en: ", then "
    zh: "，然后"
    zh-Hant: "，然後"
    yue: "，跟住"
  comma:
    en: ", "
    zh: "、"
    zh-Hant: "、"
    yue: "、"
  or:
    en: " or "
    zh: "还是"
    zh-Hant: "還是"
    yue: "定係"
  choice:
    en: "{options}?"
    zh: "{options}？"
    zh-Hant: "{options}？"
    yue: "{options}？"
  examples:
    en: "Which do you mean? For example, {options}?"
    zh: "你指哪一个？比如，{options}？"
    zh-Hant: "你指哪一個？比如，{options}？"
    yue: "你講緊邊個？例如，{options}？"
  confirm:
    en: "Shall I {steps}?"
    zh: "要我{steps}吗？"
    zh-Hant: "要我{steps}嗎？"
    yue: "係咪要我{steps}？"
  say_more:
    en: "Please say that again, with more detail."
    zh: "请说得具体一点。"
    zh-Hant: "請說得具體一點。"
    yue: "唔該講得清楚啲。"
  pardon:
    en: "Sorry, I did not catch that."
    zh: "对不起，我没听清楚。"
    zh-Hant: "對不起，我沒聽清楚。"
    yue: "唔好意思，我聽唔清楚。"
  dropped:
    en: "OK. I will not do that."
    zh: "好的。那我不做了。"
    zh-Hant: "好的。那我不做了。"
    yue: "好。咁我唔做喇。"
  not_your_turn:
    en: "Someone else has the robot now."
    zh: "现在是别人在用机器人。"
    zh-Hant: "現在是別人在用機器人。"
    yue: "而家其他人用緊機械人。"
  no_motion:
    en: "Sorry, I cannot move at the moment."
    zh: "对不起，我现在动不了。"
    zh-Hant: "對不起，我現在動不了。"
    yue: "唔好意思，我而家郁唔到。"
  no_tutor:
    en: "Sorry, I cannot teach at the moment."
    zh: "对不起，我现在不能上课。"
    zh-Hant: "對不起，我現在不能上課。"
    yue: "唔好意思，我而家上唔到堂。"
  it:
    en: "that"
    zh: "那个"
    zh-Hant: "那個"
    yue: "嗰個"

# By the cause for which the matcher rejected a sentence. `other` serves any cause not listed.
rejections:
  other:
    en: "Sorry, I did not understand. You can say “go to the door”, or “start a lesson”."
    zh: "对不起，我没听懂。你可以说“走到门口”，或者“开始上课”。"
    zh-Hant: "對不起，我沒聽懂。你可以說「走到門口」，或者「開始上課」。"
    yue: "唔好意思，我唔明。你可以講「行去門口」，或者「開始上堂」。"
  negated:
    en: "OK. I will not do that."
    zh: "好的。我不会那样做。"
    zh-Hant: "好的。我不會那樣做。"
    yue: "好。我唔會咁做。"
  not_a_request:
    en: "I am listening. Tell me when you want me to do something."
    zh: "我在听。要我做什么，请告诉我。"
    zh-Hant: "我在聽。要我做什麼，請告訴我。"
    yue: "我聽緊。想我做啲乜就話我知。"
  conditional:
    en: "I cannot wait for that. Please tell me when it is time."
    zh: "我不能等到那时候。到时请再告诉我。"
    zh-Hant: "我不能等到那時候。到時請再告訴我。"
    yue: "我唔識等。到時再話我知啦。"
  unsupported:
    en: "Sorry, I do not know how to do that."
    zh: "对不起，这个我不会做。"
    zh-Hant: "對不起，這個我不會做。"
    yue: "唔好意思，呢樣我唔識做。"
  unknown_object:
    en: "Sorry, I cannot do that with that thing."
    zh: "对不起，我不能对那个东西这样做。"
    zh-Hant: "對不起，我不能對那個東西這樣做。"
    yue: "唔好意思，嗰樣嘢我做唔到。"
  out_of_range:
    en: "Sorry, I cannot move by that amount."
    zh: "对不起，这个数值我做不到。"
    zh-Hant: "對不起，這個數值我做不到。"
    yue: "唔好意思，呢個數我做唔到。"
  too_vague:
    en: "Please tell me one thing at a time."
    zh: "请一次说一件事。"
    zh-Hant: "請一次說一件事。"
    yue: "唔該一次講一樣。"
  empty:
    en: "Sorry, I did not hear any words."
    zh: "对不起，我没听到你说话。"
    zh-Hant: "對不起，我沒聽到你說話。"
    yue: "唔好意思，我聽唔到你講嘢。"
  too_long:
    en: "That is too much for me. Please say it in smaller parts."
    zh: "太长了，请分开说。"
    zh-Hant: "太長了，請分開說。"
    yue: "太長喇，唔該分開講。"
  too_late:
    en: "Sorry, I was too slow. Please say that again."
    zh: "对不起，我反应太慢了。请再说一遍。"
    zh-Hant: "對不起，我反應太慢了。請再說一遍。"
    yue: "唔好意思，我反應太慢。唔該再講多次。"

# By the cause for which motion gave up. {subject} is the object or place concerned.
failures:
  other:
    en: "Sorry, something went wrong, so I have stopped."
    zh: "对不起，出了点问题，我已经停下了。"
    zh-Hant: "對不起，出了點問題，我已經停下了。"
    yue: "唔好意思，出咗啲問題，我停咗喇。"
  stopped:
    en: "I have stopped."
    zh: "我停下了。"
    zh-Hant: "我停下了。"
    yue: "我停咗喇。"
  earlier_failed:
    en: "So I have not done the next thing."
    zh: "所以下一件事我没有做。"
    zh-Hant: "所以下一件事我沒有做。"
    yue: "所以下一樣我冇做到。"
  busy:
    en: "Sorry, I have too much to do already."
    zh: "对不起，我要做的事太多了。"
    zh-Hant: "對不起，我要做的事太多了。"
    yue: "唔好意思，我有太多嘢要做。"
  unknown_skill:
    en: "Sorry, I have not learnt how to do that."
    zh: "对不起，我还没学会这个。"
    zh-Hant: "對不起，我還沒學會這個。"
    yue: "唔好意思，我仲未學識呢樣。"
  unknown_slot:
    en: "Sorry, I have not learnt to do it that way."
    zh: "对不起，我还没学会这样做。"
    zh-Hant: "對不起，我還沒學會這樣做。"
    yue: "唔好意思，我仲未學識咁樣做。"
  not_able:
    en: "Sorry, my body cannot do that."
    zh: "对不起，我的身体做不到。"
    zh-Hant: "對不起，我的身體做不到。"
    yue: "唔好意思，我個身做唔到。"
  unknown_thing:
    en: "Sorry, I do not know where to find {subject}."
    zh: "对不起，我不知道{subject}在哪里。"
    zh-Hant: "對不起，我不知道{subject}在哪裡。"
    yue: "唔好意思，我唔知{subject}喺邊。"
  which_object:
    en: "Please tell me which thing you mean."
    zh: "请告诉我是哪个东西。"
    zh-Hant: "請告訴我是哪個東西。"
    yue: "唔該話我知係邊樣嘢。"
  which_target:
    en: "Please say that again, with more detail."
    zh: "请说得具体一点。"
    zh-Hant: "請說得具體一點。"
    yue: "唔該講得清楚啲。"
  bad_amount:
    en: "Sorry, I cannot move by that amount."
    zh: "对不起，这个数值我做不到。"
    zh-Hant: "對不起，這個數值我做不到。"
    yue: "唔好意思，呢個數我做唔到。"
  not_seen:
    en: "Sorry, I cannot see {subject}."
    zh: "对不起，我看不到{subject}。"
    zh-Hant: "對不起，我看不到{subject}。"
    yue: "唔好意思，我睇唔到{subject}。"
  nothing_in_hand:
    en: "Sorry, I am not holding anything."
    zh: "对不起，我手里没有东西。"
    zh-Hant: "對不起，我手裡沒有東西。"
    yue: "唔好意思，我手上冇嘢。"
  not_holding:
    en: "Sorry, I am not holding {subject}."
    zh: "对不起，我没有拿着{subject}。"
    zh-Hant: "對不起，我沒有拿著{subject}。"
    yue: "唔好意思，我冇攞住{subject}。"
  hands_full:
    en: "Sorry, my hands are full."
    zh: "对不起，我的手没空。"
    zh-Hant: "對不起，我的手沒空。"
    yue: "唔好意思，我對手唔得閒。"
  cannot_lift:
    en: "Sorry, I cannot lift {subject}."
    zh: "对不起，我拿不起{subject}。"
    zh-Hant: "對不起，我拿不起{subject}。"
    yue: "唔好意思，我攞唔起{subject}。"
  cannot_open:
    en: "Sorry, I cannot open or close {subject}."
    zh: "对不起，我不能开关{subject}。"
    zh-Hant: "對不起，我不能開關{subject}。"
    yue: "唔好意思，我唔識開閂{subject}。"
  cannot_put_there:
    en: "Sorry, I cannot put it there."
    zh: "对不起，我不能把它放在那里。"
    zh-Hant: "對不起，我不能把它放在那裡。"
    yue: "唔好意思，我唔可以擺喺嗰度。"
  no_space:
    en: "Sorry, there is not enough room."
    zh: "对不起，地方不够。"
    zh-Hant: "對不起，地方不夠。"
    yue: "唔好意思，唔夠位。"
  drawer_jammed:
    en: "Sorry, {subject} is stuck."
    zh: "对不起，{subject}卡住了。"
    zh-Hant: "對不起，{subject}卡住了。"
    yue: "唔好意思，{subject}卡住咗。"
  out_of_reach:
    en: "Sorry, I cannot reach {subject}."
    zh: "对不起，我够不着{subject}。"
    zh-Hant: "對不起，我搆不著{subject}。"
    yue: "唔好意思，我掂唔到{subject}。"
  beyond_room:
    en: "Sorry, the room is not big enough for that."
    zh: "对不起，房间没有那么大。"
    zh-Hant: "對不起，房間沒有那麼大。"
    yue: "唔好意思，間房冇咁大。"
  blocked:
    en: "Sorry, something is in my way."
    zh: "对不起，有东西挡住我了。"
    zh-Hant: "對不起，有東西擋住我了。"
    yue: "唔好意思，有嘢阻住我。"
  grasp_failed:
    en: "Sorry, I could not get hold of {subject}."
    zh: "对不起，我没能拿住{subject}。"
    zh-Hant: "對不起，我沒能拿住{subject}。"
    yue: "唔好意思，我攞唔到{subject}。"
  dropped:
    en: "Sorry, I dropped {subject}."
    zh: "对不起，{subject}掉了。"
    zh-Hant: "對不起，{subject}掉了。"
    yue: "唔好意思，我跌咗{subject}。"
  stuck:
    en: "Sorry, I am stuck."
    zh: "对不起，我卡住了。"
    zh-Hant: "對不起，我卡住了。"
    yue: "唔好意思，我卡住咗。"
  sensors_stale:
    en: "Sorry, I cannot sense the room, so I have stopped."
    zh: "对不起，我感觉不到周围，所以停下了。"
    zh-Hant: "對不起，我感覺不到周圍，所以停下了。"
    yue: "唔好意思，我感應唔到周圍，所以停咗。"
