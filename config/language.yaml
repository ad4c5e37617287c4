# The words of English, Mandarin and Cantonese that mean the same in every catalogue.
# A word that is neither here nor in commands.yaml keeps a sentence from being carried out.
# Notation: (one|other), [optional]. Write Chinese in either script; both are matched.

# ---- Words that change nothing ----

# Anywhere in a sentence.
fillers:
  - um|umm|uh|uhh|er|erm|ah|eh|hmm|mm|oh|ok|okay|alright|all right
  - now|right now|right away|straight away|at once|immediately|for now|this time|again|once more
  - just|simply|also|too|as well|first|firstly|first of all|quick|quickly|real quick
  - for (me|us|everyone|everybody|the (class|children|kids|students))|if you (can|could|would|please|like)
  - if (that's|it's|that is|it is) (ok|okay|alright|all right)|if you (don't|do not|wouldn't) mind|if possible
  - for a (moment|second|sec|bit|minute|while)|maybe|perhaps|possibly
  - 😊|🙂|😀|😃|😄|🙏|👍|🤖|❤
  - 嗯|呃|额|哦|噢|啊|呀|哎|唉|诶|喂|嘿
  - 一下|一下子|一下儿|现在|马上|立刻|立即|赶快|赶紧|快|快点|快点儿|先|首先|也|都|就|顺便|直接|重新|稍微|稍稍|这次
  - 而家|依家|宜家|家阵|即刻|快啲|快D|快d|顺手|一阵先|吓|啦|喇|嘞|呢次|今次
# Inside a clause.
articles: [the, a, an, your]
# Before a clause.
openers:
  - you|hey|hi|hello|yo|well|so|yes|yeah|good|great|dear|excuse me|come on|hurry up|hurry|listen|go ahead [and]|go on [and]
  - try (to|and)|[it's|it is] time to|good (morning|afternoon)|thanks|thank you
  - 你|您|你好|您好|好|好的|好了|好吧|那|那么|那就|来|去|试试|试着|不好意思|对不起|劳驾|该|就该
  - 唔好意思|咁|噉|嚟|早晨|试下|试吓|是时候|系时候
# At the very start and before punctuation, these are exclamations and no part of a command.
asides:
  - look|right|sorry|see|now look|thanks|thank you|pardon me|very good|fine|nice|cool
  - 看|你看|看看|你睇|睇|谢谢|谢谢你|多谢|对|很好
# After a clause.
closers:
  - thanks|thank you|thanks a lot|many thanks|thank you (very|so) much|cheers|then|next|instead|afterwards|after that|already
  - and (that's|that is) (all|it)|that's all|buddy|mate|my friend
  - 吧|哈|嘛|呗|咯|啰|喽|哟|啵|谢谢|谢谢你|谢谢您|谢了|多谢|多谢你|多谢晒|就行|就好|就可以|就行了|就好了|就可以了
  - 吖|喎|㗎|架|就得|就得啦|嘞|拉|la|lah|a
# Whole remarks that may stand beside a request.
remarks:
  - (it's|it is|i'm|i am|we're|we are|i feel|it feels|the room is) [getting|feeling] [so|too|very|really|quite|rather|a bit|a little] (cold|hot|warm|chilly|freezing|stuffy|noisy|loud|windy|draughty|drafty|raining|smelly|tired|ready|done|finished|stuck|lost|confused) [in here|here|outside|today|in the room]
  - (good|great|nice) (job|work)|well done|(don't|do not) (worry|be (shy|afraid))|(i|we) need [some] (air|fresh air)|to let [some] (air|fresh air|the air) in|to let in [some] [fresh] air
  - be careful|take your time|(i|we) (can't|cannot|can not) reach [it]
  - "[这里|屋里|房间里|教室里|外面|今天|我|我觉得|呢度|出面|今日] (太|好|很|真|有点|有点儿|有啲|咁) (冷|热|闷|吵|冻|焗|嘈|累|攰|大风) [了]"
  - "[外面|出面] (下雨|落雨|起风|刮风) [了]|[外面] 风 (太|好|很) 大 [了]"
  - 做得好|干得好|真棒|别急|不要急|别着急|别担心|别怕|唔使急|唔使惊|透透气|透下气|透气|通通风|通风|唞下气|辛苦了|辛苦你了
# These bring in a reason, which runs to the next punctuation.
reasons: [because, so that, so (i|we) can, 因为]

# ---- Words that make a request ----

# Anywhere.
polite:
  - please|pls|plz|kindly
  - 请|麻烦|拜托|唔该|唔该晒|帮忙|帮手|帮个忙
# Before a clause.
requests:
  - (can|could|would|will) (you|u) [to]|please to|please do|let's|lets|let us|shall we|can we|could we
  - (would|do) you mind|(would|could|will) you be (so kind as|kind enough|good enough|able) to|would you (like|care) to
  - be (a dear|so kind) and|do me a (favour|favor) [and]|(is it|would it be) possible [for you] to
  - (i|we) (want|need|would like|would love|ask) you [to]|(i'd|we'd) (like|love) you to|(i'd|i would) (like|love) for you to
  - (i wonder|i was wondering|i'm wondering) (if|whether) you (could|can|would|would mind)|do you think you (could|can)
  - (i'd|i would) (appreciate it|be grateful|love it|like it) if you [could|would]|(it would|it'd) be (great|nice|good|lovely|helpful) if you [could|would]
  - why don't you|why not|how about [you]|(don't|do not) forget to|remember to|make sure (to|you)|be sure to
  - you (must|should|need to|have to|had better)|you'd better|help (me|us) [to]|let (me|us) see you|let's see you
  - 请你|请您|麻烦你|麻烦您|拜托你|唔该你|帮我|帮我们|帮我哋|帮帮我|替我|给我|给我们|为我|同我|请问
  - "[你|您] (能不能|可不可以|可唔可以|能否|可否|得唔得闲)|不如|要不|要不然|不如你|要不你"
  - 我 (想|要|希望|需要|想请|想让|想要|想叫|想麻烦) (你|您)|我们|咱们|我哋|让我们
  - 记得|别忘了|不要忘记|不要忘了|唔好唔记得|你要|你得|你必须
# After a clause.
request_tags:
  - (will|would|can|could|won't) you|would be (great|nice|good|lovely)
  - 好吗|好么|好嘛|行吗|可以吗|好不好|行不行|可不可以|可以不|怎么样|好唔好|得唔得|可唔可以|得嘛|好冇|得吗
  - (给|俾|畀|比) (我|我们|我哋|大家) (看|看看|睇|睇下|睇吓)
# These ask only together with a question: 你能开门吗, but not 你能开门.
modals:
  - you (can|could|may|might)
  - 能|能够|可以|方便
questions: [吗, 么, 咩, 呢]
# Signs of the past, harmless only in what is plainly a request: 帮我把门关了.
only_in_requests: [了, 咗, 左佢]

# ---- Words between clauses ----

then:
  - and|then|next|and then|after that|after this|afterwards|afterward|after which|finally|lastly|second|secondly|third|followed by|&
  - (when|once|after) (you're|you are|that's|that is) (done|finished|there)|(when|once|after) you (get there|arrive|finish)
  - 然后|接着|再|然后再|之后|以后|后|随后|并|并且|而且|最后|接下来|完|完了|完后|完以后|完之后|好后|好以后|好之后|到了以后|到了之后|到了再
  - 跟住|跟着|同埋|先至|先再|然之后|之后再|完就|最尾
purpose: [to, in order to]
# These come before the clause that they put in order.
after: ["after [you|you have|you've|having]", "(once|when) (you've|you have)"]
before: ["before [you]"]
# These make the next clause the earlier one.
but_first:
  - but first|[but] before (that|this|you do|you do that|doing that)
  - "[在] [这|那|此] 之前|以前|前先|(但|但是|不过|但系) [要] 先"
contrast:
  - but|but rather|rather|only|just|instead
  - 但|但是|不过|而是|只|只要|是|要|而要|就|但系|而系|系|净系
also: [and, "and (then|also)", then, "&", 和, 跟, 与, 还有, 以及, 同, 同埋]
# These take back what was just said.
corrections:
  - i mean|i meant|sorry|oops|wait|hang on|hold on|actually|or rather|make (that|it)|scratch that|correction|on second (thought|thoughts)
  - my (mistake|bad)|i changed my mind|never mind|forget (that|it)|cancel that|not that|not that one|(that's|that is) wrong|wrong|let's make (it|that)
  - 不对|错了|说错了|我说错了|搞错了|我是说|我的意思是|应该是|还是|改成|改为|换成|算了|等等|等一下|抱歉|对不起|不好意思
  - 唔啱|讲错|讲错咗|错咗|我系话|我意思系|应该系|都系|改做|等阵|等下|唔好意思
# These do too, but without punctuation they may be a ban: "no open the door".
denials: [no, nope, nah, 不, 不是, 唔系]
negators:
  - don't|do not|never|not|(you|u) (must not|mustn't|shouldn't|should not|don't (need|have) to)|no need to|instead of|rather than|without
  - 不要|别|不用|不是|不必|不许|不准|而不是|唔好|唔使|唔系|唔准|咪|唔要
exclusions:
  - not|and not|but not|instead of|rather than
  - 不是|不要|而不是|唔系|唔要|唔好|而唔系
# These may accompany a value whose verb is left out: "no, to the window".
links: [to, at, on, in, into, onto, towards, by, 是, 系, 向, 往, 朝, 在, 喺, 上, 里, 上面, 里面, 入面, 度, 边]
# These bring the object forward: 把门打开.
topics: [把, 将]

# ---- Words that point at things ----

determiners:
  - the|a|an|that|this|my|our
  - 那|这|嗰|呢|那边的|这边的|嗰边|我的|我嘅
  - 个|块|扇|张|只|根|条|道|度|件|粒|嚿|旧|舊|支|枝|一个|一块|一根
stand_ins: [one, ones, 的, 嘅, 既, 那个, 这个, 那块, 那根, 嗰个, 嗰嚿, 嗰条, 嗰粒, 嗰件, 呢个]
pronouns:
  - it|that|this|(that|this|the same) (one|thing)|there|over there|something
  - 它|他|那个|这个|那里|那儿|那边|东西|那个东西|这个东西|佢|嗰个|呢个|嗰度|嗰边|嘢|嗰样嘢
others: [other, another, 另一, 另外, 另外一, 另一个, 另外一个, 另外那个, 第二个, 另外嗰个]
times:
  max: 12
  units: {1: [time, times, 次, 遍]}
  amounts: {1: [once, one more time], 2: [twice], 3: [thrice]}

# Whatever else the sentence says, and whatever the catalogue is.
stop: [stop, halt, freeze, 停, 停下, 停下来, 停止, 停住, 停低, 停手, 住手, 站住]

# ---- Words that show why a sentence is not carried out ----

negation:
  - not|no|never|don't|doesn't|didn't|won't|can't|cannot|mustn't|shouldn't|needn't|wouldn't|couldn't|isn't|aren't|neither|nor
  - avoid|refrain|forbid|forbidden|without|except|cancel|never mind|forget (it|that|about)|(stay|keep) (away|off)|alone|🚫|❌
  - 不|别|没|勿|莫|甭|禁止|严禁|无需|毋须|避免|取消|算了|唔|咪|冇|不要|唔好
condition:
  - if|unless|when|whenever|until|till|while|once (i|we|the)|as soon as|in case|after (i|we|class|lunch|school|the)|before (i|we|class|lunch|school|the)
  - later|tomorrow|tonight|o'clock|next (time|week)|every|someday|(second|seconds|minute|minutes|hour|hours)
  - 如果|要是|假如|假设|万一|除非|的话|的时候|等我|等到|明天|待会|等会|一会儿|一会|稍后|晚点|分钟|点钟|秒|下次|每天|下课后
  - 嘅话|嘅时候|听日|一阵|阵间|迟啲|等阵先
statement:
  - i|i'm|i'll|i've|he|she|they|we|he's|she's|we're|they're|it's|that's|there's|you're|someone|somebody|nobody|teacher
  - is|are|was|were|am|has|had|did|does|do you|have you|what|what's|why|where|where's|who|whose|which|how|whether
  - say|says|said|saying|tell|tells|told|asked|means|mean|meaning|spell|translate|sentence|word|phrase|pretend|imagine|suppose|yesterday|ago
  - 我|她|他们|老师|妈妈|有人|谁|什么|为什么|怎么|怎样|如何|哪|几|多少|是不是|有没有|会不会|要不要|是否|你会
  - 说|讲|叫我|让我|告诉|意思|翻译|句子|假装|昨天|刚才|刚刚|已经|正在|曾经|了吗|了吧|了没|了么|去过|开过|关过|着呢|着吗
  - 佢哋|边个|乜|乜嘢|点解|点样|边度|系咪|系唔系|有冇|识唔识|话|寻日|琴日|头先|未|紧|咗未
# After these, "stop" is quoted; before these, it is talked about.
reporting: [say, says, said, saying, word, means, 说, 讲, 话]
linking_verbs: [is, are, was, were, means, mean, has, had, 什么, 意思, 怎么, 哪, 点解, 乜]

# ---- Short answers to the robot's questions ----

"yes":
  - yes|yeah|yep|yup|sure|ok|okay|alright|all right|correct|right|exactly|certainly|of course|absolutely|definitely|fine|please do|do it|go ahead|go on|(that's|that is) (right|correct|it)
  - 是|是的|对|对的|好|好的|行|可以|要|嗯|没错|没问题|当然|确定|系|系呀|啱|得|冇错|冇问题
"no":
  - no|nope|nah|don't|do not|don't do (it|that)|not (now|that|really|yet)|never mind|cancel|forget it|wrong|(that's|that is) (wrong|not right)|neither|none|of course not
  - 不|不是|不对|不要|不用|不行|不好|不可以|不必|别|算|错|取消|都不是|都不要|唔系|唔好|唔使|唔要|唔啱|唔得|都唔系
answer_fillers:
  - please|thanks|thank you|i (mean|meant|said|want|choose)|i'd like|it's|it is|one
  - 请|谢谢|多谢|唔该|吧|了|吖|嘅|的|我要|我说的是|我是说|就是|就系|个
ordinals:
  1: ["[the] (first|former|1 st)", 第一, 前者, 前一, 前面那]
  2: ["[the] (second|2 nd)", 第二]
  3: ["[the] (third|3 rd)", 第三]
  4: ["[the] (fourth|4 th)", 第四]
  -1: ["[the] (last|latter)", 最后一, 最后那, 后者, 后一, 后面那, 最尾嗰]

# ---- Spelling ----

# For a table of examples: a sentence is not taken for a label whose examples use only the rivals
# of one of its words.
opposites:
  - [on, off]
  - [open, close|shut]
  - [lock, unlock]
  - [up, down]
  - [left, right]
  - [forward|forwards, back|backward|backwards]
  - [increase|raise|louder, decrease|lower|quieter]
  - [red, blue, green, yellow, black, white, orange, purple, pink]
  - [开, 关|闩]
  - [左, 右]
  - [前, 后]
  - [拿|抓|攞, 放|摆]
  - [红, 蓝, 绿, 黄, 黑, 白, 紫]
# What recognisers and learners write for a word.
sounds_like:
  to: [two, too, "2"]
  two: [to, too]
  four: [for, fore]
  one: [won]
  eight: [ate]
  then: [than, den]
  and: [an, end, n]
  the: [de, da, th]
  you: [u]
  your: [you're, you, ur]
  please: [pleas, police]
inflections:
  go: [went, gone, goes]
  take: [took, taken]
  come: [came]
  get: [got]
  bring: [brought]
  shake: [shook]
  hold: [held]
something: {en: something, zh: 东西, yue: 嘢}
# Characters that only written Cantonese uses.
cantonese: 唔嘅咗喺嗰啲佢哋嚟攞睇冇咁噉嘢俾畀闩枱嚿揸拎咪乜咩吖喇㗎喎啱嘥揾搵冚郁岌掟㩒唞褪
