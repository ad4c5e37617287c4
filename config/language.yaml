# The words of English, Mandarin and Cantonese that mean the same in every catalogue.
# A file of yours can begin with `extends: default` and list only the words that it adds.
# Notation: (one|other), [optional], <list>. Write Chinese in either script; both are matched.

lists:
  people:
    - me|us|everyone|everybody|them|him|her|teacher|[mr|mrs|ms|miss] somebody [somebody]|(the|our|my) [某] 某|all of us|us all
    - (the|our|my|your) [whole|new] (class|children|kids|students|pupils|audience|teacher|visitors|visitor|guests|guest|parents|friends|classmates|camera|group|winner|winners|champion|others|boys|girls|team|principal)
  人: [我, 我们, 我哋, 大家, 他, 他们, 她, 她们, 佢, 佢哋, 老师, 同学, 同学们, 啲同学, 全班, 全班同学, 小朋友, 小朋友们, 啲小朋友, 孩子们, 学生, 学生们, 客人, 客人们, 啲客人, 观众, 家长, 家长们, 校长, 各位, 新同学, 新来的同学, 来宾, 嘉宾, (小|阿) 某, 某 (老师|同学|校长|sir), somebody, 阿sir, miss]
  very: [so, too, very, really, quite, rather, a bit, a little, way too, a bit too, much too, totally, completely]
  很: [太, 好, 很, 真, 挺, 非常, 有点, 有点儿, 有啲, 咁, 特别, 超]

# ---- Words that change nothing ----

# Anywhere in a sentence.
fillers:
  - um|umm|uh|uhh|uhm|er|erm|ah|eh|hmm|hm|mm|oh|ok|okay|alright|all right|you know
  - now|right now|right away|straight away|at once|immediately|for now|this time|again|once more|once again|asap
  - like (this|that|so)|nice and 某|just|simply|also|too|as well|first|firstly|first of all|to (start|begin) [with]|quick|quickly|real quick|briefly
  - for <people>|if you (can|could|would|will|please|like)|(when|whenever) (you're|you are) ready|when you (can|get a (chance|moment|second)|have a (moment|second|sec))
  - if (that's|it's|that is|it is) (ok|okay|alright|all right)|if you (don't|do not|wouldn't) mind|if possible|if it's (no|not too much) trouble
  - for a (moment|second|sec|bit|minute|while)|maybe|perhaps|possibly|by any chance
  - 😊|🙂|😀|😃|😄|🙏|👍|🤖|❤|👋|👏
  - 儿|嗯|呃|额|哦|噢|啊|呀|哎|唉|诶|欸|喂|嘿|哎呀
  - 一下|一下子|一下儿|一下下|现在|马上|立刻|立即|赶快|赶紧|快|快点|快点儿|先|首先|也|都|就|顺便|直接|重新|稍微|稍稍|这次|这回|好好
  - 而家|依家|宜家|家阵|即刻|快啲|快手|顺手|吓|啦|喇|嘞|呢次|今次|先啦
# Inside a clause.
articles: [the, a, an, your]
# Before a clause.
openers:
  - you|hey|hi|hello|yo|well|so|yes|yeah|good|great|dear|excuse me|come on|hurry up|hurry|listen|(go|come) and|go ahead [and]|go on [and]
  - (can|could) we|do you want to|try [to|and]|[it's|it is] time [for you] to|good (morning|afternoon)|thanks|thank you
  - 你|妳|您|你好|您好|好|好的|好了|好吧|那|那么|那就|来|去|试试|试着|试一下|不好意思|对不起|劳驾|该|就该|所以|是时候
  - 唔好意思|咁|噉|嚟|早晨|试下|试吓|系时候|够钟
# At the very start and before punctuation, these are exclamations and no part of a command.
asides:
  - look|right|sorry|see|now look|fine
  - 看|你看|看看|你睇|睇|对
# Anywhere before punctuation.
interjections:
  - thanks|thank you|very good|nice|cool|perfect|lovely|excellent|wonderful|brilliant|awesome|wow|off you go|there you go|那个|这个|嗰个|alrighty|okey dokey|righto|gosh|goodness|oi|ooh|aha|yay|huh|whoops|oops|oh (no|dear)|haha|ha ha|phew|brr|ugh|aiya|good robot|by the way|one (more|last|other) thing|anyway
  - 谢谢|谢谢你|多谢|很好|哇|哈哈|好嘞|好啦|好喇|对了|系喇|得喇|那好|行了|行啦|好了|乖|啱|啱呀|没错|冇错|好叻|叻仔|好嘢|太好了|太棒了|不错|唔错
# After a clause.
closers:
  - thanks|thank you|thanks a lot|many thanks|thank you (very|so) much|cheers|then|next|instead|afterwards|after that|already
  - and (that's|that is) (all|it)|that's all|buddy|mate|pal|my friend|yeah
  - 吧|哈|嘛|呗|咯|啰|喽|哟|啵|谢谢|谢谢你|谢谢您|谢了|多谢|多谢你|多谢晒|就行|就好|就可以|就行了|就好了|就可以了|才对|看看|试试|来看看|瞧瞧
  - 吖|喎|㗎|架|啊嘛|就得|就得啦|就得喇|先啱|得㗎喇|得㗎啦|得啦|得喇|睇下|嚟睇下|拉|la|lah|a|lor|ah|wor
# Whole remarks that may stand beside a request, even without punctuation.
remarks:
  - (it's|it is|i'm|i am|we're|we are|i feel) [getting|feeling] [<very>] (cold|hot|noisy|tired|ready|done|finished) [in here|here|today]
  - (good|great|nice|excellent) (job|work|try)|well done|(don't|do not) (worry|be (shy|afraid))|no (rush|hurry|worries|problem)
  - not the other way (round|around)|(give|make) [<people>] [some|a bit of|a little|more] (room|space)|(stretch|reach|stick) out your (arm|hand)|make way|watch out|look out
  - (don't|do not) (drop|lose|break) it|(mind|careful) (you don't|not to) (drop|lose|break) it|no (more|less|further)|that's it|just (once|a bit)|keep it (there|up)|(that|it) would help
  - "[小心] (别|不要|唔好|咪) (弄丢|弄掉|摔|掉|跌|整跌|整唔见|弄坏|整烂|撞到|夹到手) [咗|了] [佢]"
  - be careful with (it|that)|be gentle|be careful|careful|take your time|(i|we) (can't|cannot|can not) reach [it]|nice and (slow|slowly|easy|gently|high)|so (i|we|everyone|everybody|they) can see [it|you]
  - "[这里|外面|今天|我|呢度|出面|今日] <很> (冷|热|闷|吵|冻|焗|嘈|累|攰) [了]"
  - 做得好|干得好|真棒|别急|不要急|别着急|别担心|别怕|别害羞|唔使急|唔使惊|辛苦了|辛苦你了|辛苦啦|辛苦晒|(让|给|俾|畀|等) <人> (看看|看一下|看到|看见|看清楚|看|睇|睇下|睇到|睇清楚) [你]|任务完成|完成|搞定|搞掂|下次 (再|先) 见|see you (next time|tomorrow|later)|bye|goodbye|再见|拜拜

# ---- Words that make a request ----

# Anywhere.
polite:
  - please|pls|plz|kindly|pretty please
  - 请|麻烦|拜托|唔该|唔该晒|唔该你|麻烦你|帮忙|帮手|帮个忙|帮下手|帮帮忙|帮帮手|麻烦晒|麻烦你了|(帮|替) <人>
# Before a clause.
requests:
  - (can|could|would|will) (you|u) [to]|please to|please do|let's [all]|lets|let us|shall we|mind
  - (would|do) you mind|(would|could|will) you be (so (kind|good) as|kind enough|good enough|able) to|would you (like|care) to|care to
  - be (so kind|kind|good|polite|nice|an angel|a (dear|pal|star|sport|love|darling|friend|sweetheart|hero|good (robot|helper|sport|boy))) and|do (me|us) a (favour|favor) [and]|(is it|would it be) (possible|ok|okay|too much (trouble|to ask)) [for you] to|help <people> [out] by|(i|we) think (you|we) (can|should|could)|(i|we) (have|need) to see you
  - (i|we) (want|need|would like|would love|ask) you [to]|(i'd|we'd) (like|love) you to|(i'd|i would) (like|love) for you to|(i'm|i am) asking you to
  - (i wonder|i was wondering|i'm wondering) (if|whether) you (could|can|would|would mind)|do you (think|reckon|suppose) you (could|can)|[is there] any chance [that] you (could|can)|any chance of
  - (i'd|i would|we'd) [really] (appreciate it|be grateful|love it|like it) if you [could|would]|(it would|it'd) (be (great|nice|good|lovely|helpful)|help) if you [could|would]
  - (i'd|i would|we'd) be [ever so|most|<very>] (grateful|glad|happy|pleased|thankful) if (you'd|you [could|would])|have a (go|try) at
  - (can|could|may) i (ask|get|trouble) you to|see if you can|feel free to|(i'd like|i want|we want) to see you
  - (start|begin) [by]|carry on|your (job|task) is to|all you (have|need) to do is|what i (want|need) [you to do] is [for you] [to]
  - why don't you|why not|how about [you|we]|what about|(don't|do not) forget to|remember to|make sure (to|you)|be sure to
  - you (must|should|need to|have to|had better|ought to)|you'd better|help (me|us) [to]|let (me|us) see you|let's see you|let's have you|show <people> how (you|to)|helping me
  - 请你|请妳|请您|麻烦你|麻烦您|拜托你|唔该你|帮帮我|给我|给我们|为我|同我|该|请问|烦请|受累|劳烦|劳烦你|有劳
  - "[你|您] (能不能|可不可以|可唔可以|能否|可否|得唔得闲|介唔介意|方不方便|方唔方便)|不如|要不|要不然|不如你|要不你|不妨|最好"
  - 我 (想|要|希望|需要|想请|想让|想要|想叫|想麻烦|想看|想睇) (你|您)|让我们
  - 记得|别忘了|不要忘记|不要忘了|唔好唔记得|还不 [快]|仲唔 [快啲]|你要|你得|你必须|你需要|你应该
# After a clause.
request_tags:
  - (will|would|can|could|won't) you|would be (great|nice|good|lovely)|shall we|can|can or not|ok or not
  - 好吗|好么|好嘛|行吗|可以吗|好不好|行不行|可不可以|可以不|行不|好不|成吗|怎么样|好唔好|得唔得 [呀|啊]|可唔可以|得嘛|好冇|得吗|ok吗
  - (俾|畀) <人>|(给|俾|畀|比) <人> (看|看看|看一下|睇|睇下|睇吓)
# These ask only together with a question: 你能开门吗, but not 你能开门.
modals: [can, 能, 能够, 方便]
# These ask only if a word of suggestion follows: 我们拍手吧, but not 我们拍手.
suggestions: [我们, 咱们, 我哋, 咱]
suggesting: [吧, 啦, 吖, 呗, 一起, 一齐, 来, 嚟, 开始, 先, 好吗, 好不好, 好唔好, 不如, 就, 可以]
# These ask together with a question, or with a word that means now.
permissions: [you (can|could|may|might), 可以]
nowness: [now, 现在, 而家, 了, 啦, 喇, 吧, 先]
questions: [or not, 吗, 么, 咩, 呢]
# Signs of the past, harmless only in what is plainly a request: 帮我把门关了.
only_in_requests: [了, 咗, 完]
# After a thing and its verb, these may report what has happened to it.
reports: [喇, 嘞, 㗎, 喎, (好|来|上|开|下) 啦]
# A Chinese verb may take any of these that some example of it has.
complements: [返, 翻, 去, 来, 嚟, 过去, 过来, 过嚟, 入去, 进去, 住, 好, 起, 埋, 实, 严]

# ---- Words between clauses ----

then:
  - and|then|next|and then|after that|after this|afterwards|afterward|after which|finally|lastly|last|second|secondly|third|followed by|&|to finish|at the end
  - (when|once|after) (you're|you are|that's|that is) (done|finished|there)|(when|once|after) you (get there|arrive|finish|have done that)|once (there|done)|(when|once|after) you've (done that|finished)
  - 然后|接着|再|然后再|之后|以后|后|随后|并|并且|而且|最后|接下来|完|完了|完后|完以后|完之后|好后|好以后|好之后|到了以后|到了之后|到了再|第二步|第三步
  - 跟住|跟着|同埋|先至|先再|然之后|之后再|完就|最尾|到咗之后|到咗就
purpose: [to, in order to]
# These come before the clause that they put in order.
after: ["[only|but only|right|just] after [you|you have|you've|having]", "(once|when) (you've|you have)", once you]
before: ["[but|right|just] before [you]"]
# These make the next clause the earlier one.
but_first:
  - but first|[but] before (that|this|you do|you do that|doing that)
  - "[在|喺] [这|那|此] 之前|以前|前先|(但|但是|不过|但系) [要] 先"
contrast:
  - but|but rather|rather|only|just|instead
  - 但|但是|不过|而是|只|只要|是|要|而要|就|但系|而系|系|净系|改为|改成
also: [and, "and (then|also)", then, "&", 和, 跟, 与, 还有, 以及, 同, 同埋]
# These take back what was just said.
corrections:
  - i mean|i meant|sorry|oops|whoops|wait|hang on|hold on|actually|or rather|make (that|it)|scratch that|scrap that|correction|on second (thought|thoughts)|change (that|it) to
  - my (mistake|bad)|i changed my mind|i've changed my mind|never mind|forget (that|it)|cancel that|not that|not that one|(that's|that is) wrong|wrong [one|way|hand|colour|color]|let's make (it|that)|better
  - 不对|错了|说错了|我说错了|搞错了|弄错了|说反了|口误|我是说|我说的是|我的意思是|应该是|还是|改成|改为|换成|算了|等等|等一下|抱歉|对不起|不好意思
  - 唔啱|讲错|讲错咗|我讲错|错咗|搞错|搞错咗|我系话|我意思系|应该系|都系|改做|等阵|等下|唔好意思|咪住|sor
# These do too, but without punctuation they may be a ban: "no open the door".
denials: [no, nope, nah, 不, 不是, 不是不是, 唔系唔系, 唔系]
negators:
  - don't|do not|never|not|(you|u) (must not|mustn't|shouldn't|should not|don't (need|have) to)|no need to|instead of|rather than|i don't want you to
  - 不要|别|不用|不是|不必|不许|不准|而不是|唔好|唔使|唔系|唔准|咪|唔要|不是 (叫|让|要) 你|唔系 (叫|要) 你
exclusions:
  - not|and not|but not|instead of|rather than
  - 不是|不要|而不是|唔系|唔要|唔好|而唔系
# These may accompany a value whose verb is left out: "no, to the window".
links: [to, at, on, in, into, onto, towards, by, 是, 系, 向, 往, 朝, 在, 喺, 上, 里, 上面, 里面, 入面, 度, 边, 那边, 那里, 嗰边]
# These bring the object forward: 把门打开.
topics: [把, 将, 给]
# No word of these is read apart from the rest.
compounds: [next to, close to, close by, turn (on|off), 前后, 左右, 开关, 下面, 下边, 下方, 下低, 底下, 外面, (快|慢) 一点 (一|二|两|三|四|五|六|七|八|九)]

# ---- Words that point at things ----

determiners:
  - the|a|an|that|this|my|our
  - 那|这|嗰|呢|那边的|这边的|那边那|嗰边|嗰边嗰|我的|我嘅
  - 个|块|扇|张|只|根|条|道|度|件|粒|颗|嚿|碌|樽|枚|旧|支|枝|一个|一块|一根
stand_ins: [one, ones, 的, 嘅, "[那|这|嗰|呢] (个|块|根|只|碌|樽|嚿|条|粒|件|支|枝|旧|颗)"]
pronouns:
  - it|that|this|(that|this|the same) (one|thing)|there|over there|something|(what|whatever|the (thing|one|object) [that]) (you're|you are) (holding|carrying)
  - 它|他|那个|这个|那里|那儿|那边|东西|那个东西|这个东西|佢|嗰个|呢个|嗰度|嗰边|嘢|嗰样嘢|[你] (手里|手上|手中) [拿着|拿|揸住] (的|嘅|嗰|啲) [东西|嘢|样嘢|件嘢]
# A side or a hand with one of these is not the robot's own.
possessives: [my, our, his, her, their, (我|他|她|佢) (的|嘅|只|个)]
place_pronouns: [there, over there, 那里, 那儿, 那边, 嗰度, 嗰边]
others: [other, another, 另一, 另外, 另外一, 另一个, 另外一个, 另外那个, 第二个, 另外嗰个]
times:
  max: 12
  units: {1: [time, times, 次, 遍]}
  amounts: {1: [once, one more time], 2: [twice], 3: [thrice]}

# Whatever else the sentence says, and whatever the catalogue is.
stop: ["stop [it|that|there|moving]", (don't|do not) move, halt, freeze, 停, 停下, 停下来, 停止, 停住, 停低, 停手, 住手, 站住, 别动, 咪郁, 唔好郁]
# Before these, "stop" is being talked about.
linking_verbs: [is, are, was, were, means, mean, has, had, 什么, 意思, 怎么, 哪, 点解, 乜]

# ---- Words that show why a sentence is not carried out ----

negation:
  - not|no|never|don't|doesn't|didn't|won't|can't|cannot|mustn't|shouldn't|needn't|wouldn't|couldn't|isn't|aren't|haven't|hasn't|wasn't|neither|nor
  - avoid|refrain|forbid|forbidden|banned|prohibited|without|except|cancel|never mind|forget (it|that|about)|(stay|keep) (away|off)|alone|hold off|hands off|🚫|❌
  - 不|别|没|勿|莫|甭|禁止|严禁|无需|无须|毋须|避免|取消|算了|免了|不过去|不过来|唔|咪|冇|不要|唔好
condition:
  - if|unless|when|whenever|until|till|while|once (i|we|the|he|she|they|it|everyone)|as soon as|in case|every time|each time|after (i|we|the|he|she|they)|on (three|my (signal|count|mark))|count of
  - 如果|要是|假如|假设|假使|万一|一旦|除非|只有|每当|每次|的话|的时候|等我|等到|等他|等老师|数到|嘅话|嘅时候|嗰阵|若果
time:
  - later|tomorrow|tonight|o'clock|next (time|week|lesson|year)|every|someday|one day|second|seconds|minute|minutes|hour|hours|yet|(after|before) (class|lunch|school)
  - monday|tuesday|wednesday|thursday|friday|saturday|sunday|noon|christmas|weekend|evening|the (end|morning|afternoon|bell|signal|beep)
  - 明天|待会|等会|一会儿|一会|稍后|晚点|分钟|点钟|秒|下次|每天|下课后|听日|一阵|阵间|迟啲|等阵先|(等一下|等等|等阵|等下|等一等|过一阵) (再|先|才)|in a [little] (while|bit|moment)|midnight|pm|at (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)|今晚
statement:
  - let me|(can|could|may|shall|should) i|(my|his|her|our|their) [little|big] (brother|sister|mum|mom|mother|dad|father|friend|friends|cat|dog|parents|cousin|grandma|grandpa)
  - i|i'd|i'm|i'll|i've|he|she|they|we|he's|she's|we're|they're|it's|that's|there's|you're|someone|somebody|nobody|teacher
  - is|are|was|were|am|has|had|did|does|do you|have you|what|what's|why|where|where's|who|whose|which|how|whether
  - say|says|said|saying|tell|tells|told|asked|means|mean|meaning|spell|translate|sentence|word|phrase|pretend|imagine|suppose|yesterday|ago
  - 我|她|他们|老师|妈妈|有人|谁|什么|为什么|怎么|怎样|如何|哪|多少|是不是|有没有|会不会|要不要|是否|你会
  - 说|讲|叫我|告诉|意思|翻译|句子|假装|昨天|刚才|刚刚|已经|正在|曾经|了吗|了吧|了没|了么|去过|开过|关过|着呢|着吗
  - 他|它|佢|佢哋|边个|乜|乜嘢|点解|点样|边度|系咪|系唔系|有冇|识唔识|会唔会|使唔使|话|寻日|琴日|头先|啱啱|未|紧|咗未

# ---- How a sentence in free wording is meant ----
# An intent with a few examples takes any wording, in the manners that its examples show.

# At the start, these ask for something, though they have a subject.
wishes:
  - (i|we) [really|just] (want|wanna|need|would like|would love|could use|could do with)|(i'd|we'd) (like|love)|(i'm|i am|we're|we are) looking for
  - (can|could|may) (i|we)|let (me|us)
  - (我|我们|我哋) (想|要|需要|希望)|给我|俾我
# These make a question: at the start in English, anywhere in Chinese.
interrogatives:
  - what|what's|when|when's|where|where's|who|who's|whose|which|why|how|how's|is|are|am|was|were|does|did|has|isn't|aren't|doesn't|didn't
  - (do|have|had|don't) (you|i|we|they)|(can|could|will|would|should|shall|must) (i|he|she|it|they|the|my|a|this|that|there)|(do|have) (the|my) 某 (need|have|work|been)
  - 吗|什么|啥|哪|谁|几点|几时|多少|多久|怎么|怎样|如何|为什么|是不是|有没有|会不会|了没|乜|咩|边度|边个|点解|点样|系咪|有冇
# These make a statement: a subject at the start, or a verb that needs one, before any inner clause.
subject_words:
  - i|i'm|i've|i'll|we|we're|we've|he|she|they|he's|she's|they're|it|it's|that's|there|there's|you're|you've|the|my|our|his|her|their|someone|somebody|nobody
  - 我|他|她|佢
speakers: [i, i'm, i've, i'll, we, we're, we've, 我]
finite: [is, are, was, were, has, had, isn't, aren't, wasn't, does, did, will, seems, looks, 很, 真, 挺, 非常, 正在, 已经, 不错]
embedding: [what, what's, when, where, who, which, why, how, whether, if, that, sure, so, because, and]
# These tell of the past, or of what another person does or says.
narration:
  - yesterday|ago|earlier|last (night|week|month|year|time)|said|says|told|was|were|he|she|he's|she's
  - 昨天|刚才|刚刚|已经|曾经|上次|[他|她|佢] (说|话) [过] (要|叫|让)|寻日|琴日|头先
refusals: ["(don't|do not|no longer) (want|need|wish|like)", rather (not|you didn't), no more, 不想, 不要, 不用, 不需要, 唔想, 唔要, 唔使]
undoing: [skip, leave, cancel, delete, remove, erase, undo, discard, throw (away|out), get rid of, destroy, break, smash, 删除, 删掉, 扔掉, 撤销]
# These say little of what is wanted, so it does not matter if no example has them.
light_words:
  - go|come|get|got|give|make|put|take|bring|fetch|do|have|be|let|set|turn|switch|use|keep|start|begin|try|check|see|show|tell|find|help|ask|want|need|like
  - me|us|you|your|yours|you're|them|some|any|more|these|those|bit|little|lot|something|thing|all|so|very|really|sure|time to|here|and|or|with|for|about|up|down|off|out|over|back|through
  - is|are|am|was|will|does|should|can|could|would|what|what's|when|when's|where|where's|who|which|how|how's|much|many
  - 把|将|给|我|你|们|的|了|一|些|个|点|下|这|那|来|去|是|有|在|到|吗|呢|吧|能|可以|请问|再|份|条|辆|杯|拿|要|想

# ---- Remarks in words that no list has ----
# A phrase between punctuation is passed over only if it is plainly a statement, and nothing in it
# quotes, postpones or takes back the request.

# What makes a statement: a subject with its verb, or a subject and then a word of state.
subjects_with_verb:
  - i'm|i've|we're|we've|you're|you've|it's|that's|there's|he's|she's|they're|they've|here's|here (comes|come)|let's see (what|what's|if)|let me (see|have a look|think)|time (for|to)
  - what a|(good|great|nice|lovely|brilliant|excellent) (answer|answers|effort|job|work|question|performance)|too (close|far|hard|difficult|easy)|no (idea|clue)|not (sure|bad)|well (done|said|played)|all (done|finished|set)|nearly there|almost there
# These set a goal, which the request then serves: "Let's build a tower".
proposals: [let's, let us, 我们来, 咱们来, 我们一起, 我哋嚟, 我哋一齐]
persons: [i, we, he, she, they, it]
subjects: [i, we, you, he, she, they, it, there, your, his, her, their, these, those, everyone, everybody, someone, somebody, all, mr, mrs, ms, miss, 我, 你, 大家]
states:
  - shouldn't|mustn't|wasn't|weren't|am|is|are|was|were|has|have|had|can|can't|cannot|couldn't|isn't|aren't|don't|doesn't|didn't|haven't|hasn't|won't|did|no
  - must|should|will|might|may|time|over|give up|hope|hear|see|guess|bet|believe|hate|miss|goes|hurts|blocks|sticks|starts|begins|ends|stays|understand|get|forget
  - need|needs|want|wants|look|looks|seem|seems|keep|keeps|feel|feels|think|like|love|know|belongs|deserve|deserves
  - left|dropped|forgot|lost|found|missed|finished|got|won|fell|arrived|came|went|opened|closed|picked|answered|overshot|passed|stopped|started|moved|turned|brought|took|put|made|rolled|landed|ended|walked|worked|tried|helped|sang|rang|gave|slipped|bumped|knocked
  - <很>|了|啦|喇|咗|呢|㗎|喎|嘞|晒|着|住|紧|在|喺|有|是|系|还|仲|得|要|想|觉得|需要|就嚟|就快|快要|(说|讲|读|念|写) 得|写字|说话|讲嘢
# A thing named beside one of these is only a landmark.
prepositions: [on, in, inside, under, behind, beside, near, by, next to, at, of, from, than, like, to, into, onto, 在, 喺, 比]
postpositions: [上, 里, 下, 入面, 旁边, 后面, 前面, 隔篱, 的, 嘅]
# In a question, these may point at the sentence that follows.
about_words: [this, right, correct, better, how, what, what's, why, ok, okay, 这, 呢句, 对, 啱, 什么, 怎么, 点, 乜, 咩]
# These negations forbid nothing.
inabilities:
  - (can't|cannot|can not) [quite] (see|hear|reach|get (past|by|through))
  - (i|we) (wasn't|was not|weren't) listening|(can't|cannot) leave|不对|唔啱|(打|关|拉|推|够|开) 不 (开|上|动|着|了)|不同意
  - (don't|do not|doesn't|no longer) need|(isn't|is not|not) (closed|shut|open)|没事|没你的事|冇你嘅事|用不着|不需要了
  - (i|we|they|he|she|kids|children|students) (can't|cannot|couldn't|can not) [quite] (see|hear|reach|get|find|follow|keep up|think|remember|catch|read|understand|tell)
  - (i|we) (don't|do not|didn't|no) [quite|really] (know|understand|get|hear|catch|remember|follow)|no idea|not sure
  - (不|唔) (到|见|着|上|下|清|了|懂|出|明|切|知|识|会|记得|方便|错)|没 (听|看|关)|听唔|看不|睇唔|想不|谂唔
you: [you, you're, u, robot, 你, 您, 机器人]
# A phrase that ends in one of these says who is spoken to.
addressees: [kids, children, class, everyone, everybody, girls, boys, guys, students, 同学, 老师, 们, 哋, 先生, 小姐, 家长, 朋友, 仔, sir, 各位, 大家, 组, 班, 生, 人, 位]
# A phrase that ends in one of these goes on after the punctuation.
dangling: [后, 前, 时, 里, 中, 上面, is, are, was, to, following, like, goes, 是, 系, 如下, 这样, 咁样]
# A phrase that begins with one of these says when.
triggers: [once, upon, having, 听到, 听见, 看到, 看见, 见到, 一听, 一看, 一见, 一到]
reporting:
  - says|said|saying|say (this|that|the following)|tells|told|telling|asks|asked|asking|shout|shouts|shouted|yelled|whispered|wrote|writes|write (this|down|it)|written|reads|read (this|out|aloud)|typed|heard
  - (the|my|his|her) answer is|example|quote|translate|imperative|practising|practicing|repeat after|repeating|(that's|that is|this is|here's|here is) (what|how)
  - talking to|speaking to|(is|my|your|his|her|their) turn|in (english|chinese)|pretend|imagine|suppose|let's say|would|used to|dream|dreamt
  - 说|讲|话|叫|喊|问|写|念|例如|比如|譬如|例句|造句|翻译|梦|假装|想象|轮到|到你|跟我读
retracting:
  - kidding|joking|joke|lying|mind|take (it|that) back|bad idea|allowed|illegal|against|last thing|opposite|someone else|myself|ourselves|will do|i'll|wait|who|which
  - 玩笑|讲笑|逗你|骗|呃你|反悔|改主意|相反|自己|我来|我嚟
# Beside a request to move, these leave a doubt whether it is only being talked about.
about_language:
  - say|tell|ask|write|word|words|sentence|sentences|phrase|means|mean|meaning|translation|spell|grammar|command|instruction|instructions|sign|note|song|lyrics|story|homework
  - usually|always|often|yesterday|ago|last (week|time|night|year)
  - 句|题|意思|单词|生词|语法|指令|口令|歌词|故事|作业|昨天|上次|以前|平时|经常|总是|寻日|琴日|成日
# After a request to move, these may take it back.
misgivings: ["(that's|that is|this is|that was) (the|my|a)", 这是, 那是, 呢个系, but, already, actually, wrong, mistake, dangerous, unsafe, 但, 已经, 其实, 危险, 错]
reasons:
  - because|cos|since|so that|so (i|we|he|she|they|you|it|the|everyone|everybody|nobody|no one|people)|before (someone|somebody|anyone|anybody|it|they|he|she|i|we)
  - (to|and) (see|check) (what|what's|who|who's|inside)|for (safekeeping|safety|fun|practice|the 某)|to (show|greet|welcome|thank|congratulate|say|make (room|space|way)|let|signal|celebrate|cheer)
  - 因为|免得|以免|费事|好让|以便|欢迎|鼓励|感谢|多谢|等 (佢|大家)|(看看|睇下) (里面|入面|是谁|有)
# Together, these warn that a motion may hurt someone.
living:
  - somebody|someone|child|children|kid|kids|baby|toddler|boy|girl|pupil|student|man|woman|person|people|he|she|he's|she's|they|they're|cat|dog|pet
  - finger|fingers|thumb|hand|hands|arm|foot|feet|toe|toes|leg|head|hair
  - 人|小朋友|小孩|孩子|细路|同学|学生|宝宝|猫|狗|手|脚|头发
in_the_way:
  - (is|are|he's|she's|they're) [still|right] (in|inside|under)|in (the|your) (way|path)|(behind|in front of|under|next to|beside) you|stuck|caught|trapped|blocking
  - 挡|阻住|夹住|夹着|卡住|(在|喺) [某] [某] [某] (里|入面|下面|前面|后面|路上)
third_persons: [him, her, them, 他, 她, 佢]
first: [first, firstly, first of all, 先, 首先]
therefore: [so, 所以]
# After a remark, these make it a condition; these show that the robot is being addressed.
now: [now, 现在, 而家, 先]
consequences: [就, 才, 先至, 再]
urging: [please, so, now, robot, 同, 跟, 为, 向, 吧, 啦, 吖, 呗, 一下, 下, 吓, 你, 快, 赶紧, 赶快, 快啲, 机器人, 机械人, 给, 俾, 畀, 吗, 一点, 啲, 少少, 点, 个, 先]

# ---- Short answers to the robot's questions ----

"yes":
  - yes|yeah|yep|yup|sure|ok|okay|alright|all right|correct|right|exactly|certainly|of course|absolutely|definitely|fine|please do|do it|go ahead|go on|(that's|that is) (right|correct|it)
  - 是|是的|对|对的|好|好的|行|可以|要|没错|没问题|当然|确定|系|系呀|啱|得|冇错|冇问题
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

# ---- Opposites and spelling ----

# A sentence is not taken for an intent whose examples use only the rivals of one of its words.
opposites:
  - [on|start|begin|resume|enable|activate, off|stop|pause|end|disable|deactivate]
  - [open, close|shut]
  - [lock, unlock]
  - [up|raise|lift|higher|increase|louder, down|lower|decrease|reduce|quieter]
  - [left, right]
  - [forward|forwards, back|backward|backwards]
  - [red, blue, green, yellow, black, white, orange, purple, pink]
  - [开, 关|闩]
  - [左, 右]
  - [前, 后]
  - [拿|抓|攞, 放|摆]
  - [红, 蓝, 绿, 黄, 黑, 白, 紫]
# These small words change who does what and when, so they are never taken for a homophone.
never_misheard: [我, 说, 讲, 话, 读, 念, 学, 就, 会, 能, 在, 要, 想, 了, 过, 着, 咗, 紧, 是, 系, 有, 被, 让, 叫, 他, 她, 它, 你, 敢, 爱, 曾, 才, 刚, 正, 常, 爸, 妈, 哥, 姐, 弟, 妹, 人, 识]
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
  向: [像, 象, 响]
  再说: [在说]
  再讲: [在讲]
  再来一: [在来一]
  把: [吧, 巴]
  嗰: [果]
  咗: [左]
  嘅: [既, 噶, ge]
  啲: [d, 的]
  嚟: [黎]
  喺: [系, 响, hai]
  佢: [距, 渠]
  俾: [比]
  该: [gai, goi]
inflections:
  go: [went, gone, goes]
  take: [took, taken]
  come: [came]
  get: [got]
  bring: [brought]
  shake: [shook]
  hold: [held]
  give: [gave]
something: {en: something, zh: 东西, yue: 嘢}
# In a command these mean Cantonese too, like 唔 and 嘅, though Mandarin has some use for them.
cantonese: 闩枱揸拎咪咩喇郁岌褪
