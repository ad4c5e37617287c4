# How learners ask, in English, Mandarin and Cantonese. What a turn may be asking about is masked, and
# the rest is ranked by its cosine to the examples under `kinds`. It need not be worded like any of them.
#
# `definitions`, `same` and each `cue` are regular expressions over lower-case text without punctuation,
# in either script. A space is a boundary between words, $name is a definition, and @ is a mask.
definitions:
  # Dropped before ranking.
  padding: "$named_only|an? (?=@)|$address|the|please|pl[sz]|thanks|thank you|sorry|excuse me|hello|hi|hey|wait|huh|u+m+|e+r+|oh|so|then|also|just|actually|exactly|really|again|here|(for|to) me|you know(?= what| how)|ah|l[ao]h?|ar|i have a question|(can|may) i ask( you)?|i (want to|wanna|would like to) (ask|know)|in (this|that|the|your) (sentence|question|lesson|story|text|passage|context|case)|請問|我?想(問|知道?)(一?下|吓)?|不該|不好意思|謝謝|其實|到底|究竟|應該|即|的|一下|吓|請|那麼|咁(?!樣|說|寫)|[這那][裏裡度]|$particle"
  address: "teacher|miss|sir|robot|tutorbot|老師|機械人|機器人"
  particle: "[呀啊呢嗎㗎架嘅啦喇吖啫囉咯喎嘛吧噶哦]|嚟[㗎架嘅]?|來的"
  particles: "$particle+"
  # What shows that a word is mentioned, as quotes do.
  named: "$named_only"
  named_only: "(this |that |the |english |new )+(word|verb|noun|adjective|phrase|term|idiom|expression) (?=@)|(單詞|生字)(?=@)|(?<=@) (this word|[這呢]個?(字|詞語?|單詞|生字))"
  # What shows that it is used: "Why is my brother mean?"
  used: "(my|your|his|her|our|their) @"
  personal: "(i|you|he|she|we|they|my|your|his|her|our|their|this|that|it)(?=\\s).+|[我你他她佢].+"
  # No subject, unless it is set off.
  asking: "(why|what|which|is|are|does|can)(?=\\s).+"
  # What stands for the word or sentence at hand.
  at_hand: "it|its|these|(this|that|the|my|your)( (one|word|picture|thing|sentence|question|answer|english|grammar))?|word|question|sentence|you|u|[這呢那嗰](個|句話?|樣|題|條|啲)?(字|詞|單詞|句子)?|[佢它你我]|咁樣?"
  asks: "what|how|which|why|when|(can|could|would|will|do) you|(can|could|should|do|may) (i|we)|^(is|are|does|am)|(tell|teach|show|give|help) me|(not|no|never|cannot) (know|understand|spell|remember|get|sure|idea|clue|seen|heard)|forg[eo]t|wonder(ing)?|confused|i (need|want)|什麼|怎麼|點解|哪|不[識知會懂明]|[可能是對啱]不[可能是對啱]|可以|有沒有|還是|定|教我|告訴我|幫我"
  naming: "(.* )?(name is|name's|called|named|call me)(?![a-z]) [^a-z]+( [a-z].*)?|(i am|i'm) [^a-z]{3}"
  # A wish to converse. X is its topic.
  wish: "$before((let's|lets|let us|(can|could|shall|may) (we|i)|we can) $talk( together| now| in english)?( about X)?|(talk|chat) (with|to) me( about X)?|(start|begin) (a |the )?(chat|conversation)|(let's |lets |can we )?change (the )?(topic|subject)|(我們|我哋|咱們|[跟同和陪]我|我想(同你|跟你|和你)?)[來嚟]?$talkz( (?!$particle)X)??( 好嗎| 好唔好)?)$after"
  loose_wish: "$before(i want to|i wanna|i'd like to|i would like to|i want) $talk( about X)?$after"
  before: " (($address|sorry|excuse me|please|hello|hi|hey|wait|u+m+|e+r+|oh|ok|okay|so|and|but|then|(can|could|would|will) (you|u)|you can|請問|唔該|你?(可唔可以|可不可以|能不能|可以|能)|請你?|那麼?|咁) ){0,4}"
  after: "( ($address|please|pl[sz]|thanks|thank you|again|here|ah?|l[ao]h?|唔該|謝謝|$particle)){0,3} "
  talk: "(talk|chat)( (with|to) (me|you))?|have a (little )?(chat|talk|conversation)|(start|begin) (a |the )?(chat|conversation)"
  talkz: "聊聊天?|聊一?[下吓會]?天|聊一聊|聊一下|傾[下吓]?[偈計]|傾[下吓]|談談"
  anything: "(something|anything)( (else|different|new|other))?|(an)?other (things?|topics?)|it|this|that|別的|其他嘢?"

# Each is put in place of the others that mean the same, from the top down.
same:
  what is: "wh?a?t'?s|whts"
  what: "wat|wot|wht|wut|waht|whta"
  you: "u"
  do not: "don'?t|dun|didn'?t|doesn'?t"
  do not know: "dunno|idk|dk"
  cannot: "can'?t|can not"
  i am: "i'?m"
  i have: "i'?ve"
  you are: "you're"
  it is: "it's"
  does: "dose|dos"
  can: "could"
  mean: "means|meaning|meanings|meant|meen|mening"
  spell: "spelling|spelt|spelled|spells|spel"
  different: "difference|differences|differ|differs|diff"
  right: "(grammatically )?correct|grammatical|proper"
  ok: "okay|alright|all right|acceptable"
  wrong: "incorrect"
  example: "examples|eg"
  english: "eng"
  chinese: "cantonese|mandarin|putonghua"
  opposite: "antonym|antonyms|opposites"
  or: "/"
  vs: "versus"
  ing: "-ing"
  past tense: "(simple past|past simple)( tense| form)?|past form|過去[式時]態?"
  participle: "past participle|p p|pp|third form|v3|過去分詞"
  plural: "plurals|複數|眾數"
  什麼: "甚麼|啥|[咩乜][嘢野]?"
  怎麼: "怎麼樣|怎樣|如何|咋|(?<![一單])點(?!解)樣?"
  是: "[係系]"
  的: "嘅|(?<=@) 個(?! [句例])"
  不: "[唔吾]"
  說: "講"
  對: "[啱岩]|正確"
  英文: "英語"
  中文: "漢語|廣東話|普通話"
  和: "同埋|[跟與及]|(?<![不相])同(?!義)"
  這: "呢(?=[個句兩度啲題條])"
  哪: "邊(?=[個度句])"
  沒有: "冇"
  給: "[俾畀]"
  拼: "串|拼寫"
  區別: "分別|差別"
  造句: "[造作做]一?個?句子?"

# A turn with a kind's `cue` may be far from its examples; one without must be very near. In examples,
# (a|b) is a choice and [a] is optional. `loose` ones could be an answer or small talk too, and count only
# if the word can be looked up. Those `if_marked` need it to be in quotes, or in another script.
kinds:
  meaning:
    cue: "mean|definition|define|explain|translat(e|ion)|stands? for|(in|into|to) chinese|chinese (word|name|for|of|is|what|how)|@ chinese|意思|意義|含義|解釋|點解|解什麼|怎麼解|翻譯|中文"
    examples:
      - "what (does|do|is|did|are) {word} mean [in chinese|in english|in this]"
      - "what [is|does it] mean [of|for|by|is] {word}"
      - "what {word} [is] mean"
      - "what is mean of {word} in chinese"
      - "what is [chinese] (mean|definition|translation) (of|for) {word}"
      - "what is chinese [word|name] (for|of) {word}"
      - "what do you mean (by|when you say) {word}"
      - "what does it mean (to be|to|when people say|if someone is) {word}"
      - "what does {word} stand for"
      - "(can you tell me|do you know|i do not know|i am not sure|i forgot|i wonder|i have no idea|i have no clue|can you explain|i do not understand|tell me) what {word} (mean|is mean)"
      - "(can you tell me|do you know|i do not know|i forgot|tell me|can you explain|give me|i need|teach me) (mean|definition) of {word}"
      - "(i do not know|i do not understand|can you tell me) {word} mean [what]"
      - "{word} [is] mean [what|is what]"
      - "{word} is what mean"
      - "{word} what [is|does it|does that|is it|is its|it] mean"
      - "(i saw|i read|i heard|you said|i have never seen|i have never heard|i came across|i do not know|there is) {word} [before|in my book|in a story] what does (it|that) mean"
      - "(mean|definition) of {word}"
      - "(define|translate) {word}"
      - "can you (explain|define|translate) {word} [in simple english|in easy words|into chinese]"
      - "(what is|how to say|how do you say|how do you translate|translate) {word} (in|into|to) chinese"
      - "{word} [in] chinese [is what|what|how to say|mean]"
      - "{word} [是] 什麼意思"
      - "{word} (點解|解什麼|怎麼解|意思是什麼|指什麼|怎麼翻譯|怎麼理解)"
      - "{word} (中文|中文意思) [是什麼|怎麼說|叫什麼|點解]"
      - "{word} (mean 什麼|mean 是什麼|是什麼 mean|意思)"
      - "(我不明|我不知道|我不識|我不懂|可不可以告訴我|你知不知道) {word} (是什麼意思|點解|意思|是什麼)"
      - "[可不可以|可以|能不能|幫我] (解釋|翻譯) {word}"
      - "[是] 什麼意思"
      - "what mean"
    loose:
      - "[do you know|i do not know|can you tell me|tell me] what (is|are) {word}"
      - "(do you know|i do not know|can you tell me|i am not sure) what {word} is"
      - "什麼 (是|叫|叫做) {word}"
      - "{word} (是什麼|是什麼東西)"
      - "{word} (is what|what is it|what is that|what is this)"
      - "(i do not understand|i not understand|i do not get|explain) {word}"
    if_marked:
      - "(i do not know|i not know|i no know|i have never seen|i have never heard of|i forgot|i am confused by|我不明|我不識|我不懂|不明白|我不認識|看不懂) {word}"
      - "{word} (i do not know|i do not understand|我不明|我不識|我不懂)"
  say:
    cue: "english|(how|not|cannot)( [a-z]+){0,3} (say|read|call)|pronounc[a-z]+|pronunciation|(do|does)( [a-z]+){1,2} call|英文|怎麼[說讀念唸叫]|[發讀]音|不[識會][說讀]"
    examples:
      - "how (to|do you|do i|can i|would you|should i|do we|i|do people|i can) (say|call|translate|express|put) {word} (in|into) english"
      - "how [to|do you|do i|can i|would you|i] (say|pronounce) {word}"
      - "(i forgot|i do not know|can you tell me|teach me|do you know|i want) how to say {word} [in english]"
      - "(what is|what do you call|what do we call|translate|can you translate) {word} [called] (in|into|to) english"
      - "(what is|is there an|do you know|i need|tell me|i forgot|i do not know) english [word|name|term|translation|equivalent|phrase] (for|of) {word}"
      - "english (for|of) {word}"
      - "what is pronunciation of {word}"
      - "how is {word} pronounced"
      - "{word} [in] english (is what|how to say|what|name is what|call what|怎麼說|是什麼)"
      - "{word} how to (say|read|pronounce) [it] [in english]"
      - "{word} [用] 英文 [是什麼|怎麼說|叫什麼|怎麼讀|怎麼表達|怎麼叫|單詞是什麼|名是什麼|怎麼翻譯|是]"
      - "{word} (翻譯成|譯做) 英文 [是什麼]"
      - "(怎麼用英文說|英文怎麼說|用英文怎麼說|怎麼說|怎麼讀|英文怎麼叫|怎麼用英文表達) {word}"
      - "{word} 怎麼 (說|讀|念|唸|發音)"
      - "(我不識說|我不會說|不識說|我不知道|教我|可不可以教我|你知不知道|我忘了|不記得) {word} 英文 [怎麼說]"
    loose:
      - "how (to|do you|do i) read {word}"
    if_marked:
      - "{word} [in] english [is]"
      - "(what do you call|what do people call|how to call|how to speak|what is word for|is there a word for) {word}"
  spell:
    cue: "spell|how( [a-z]+){0,3} write|(what|which|many) letters|double [a-z]|拼|怎麼寫|不[識會]寫|字母"
    examples:
      - "how [to|do you|do i|can i|i|you] spell {word} [in english]"
      - "(can you|help me|can you help me|help me to|i cannot|i do not know how to|i forgot how to|teach me to|tell me how to|i can never remember how to) spell [out] {word}"
      - "how is {word} (spell|written)"
      - "[what is|what is right|can you tell me|i forgot|i need|i am not sure about] spell (of|for) {word}"
      - "what is right way to (spell|write) {word}"
      - "{word} (how to spell|how to write|spell is what|spell|how spell|how do you spell it|what letters)"
      - "(what|which|how many) letters (are in|in|are there in) {word}"
      - "is {word} (spell right|right spell)"
      - "did i spell {word} right"
      - "(does|is) {word} (have|spell with) (one|a double|two) (l|m|r|s|t|c) [or two]"
      - "{word} [英文] (怎麼拼|怎麼寫|怎麼 spell|拼法|拼法是什麼|spell 是什麼|有哪些字母)"
      - "(怎麼拼|怎麼寫|怎麼 spell|我不識拼|我不會拼|我不會寫|教我拼|可不可以拼|幫我拼) {word}"
      - "(how many letters|how to spell|怎麼拼|can you spell|我不記得咗怎麼拼|我忘了怎麼拼|我不識拼)"
    loose:
      - "spell {word}"
      - "(how to|how do you|how do i|i do not know how to) write {word} [in english]"
  VBD:
    cue: "past|form.*yesterday|yesterday.*form"
    examples:
      - "[what is|how to say|how to spell|tell me|do you know|i forgot|what] past tense (of|for) {word}"
      - "what is past (of|for) {word}"
      - "(what is|how to say|how do i change|how do you put|how to make|change) {word} [in|to|into|for] past tense"
      - "(what is|how do i say) {word} in past"
      - "{word} past tense [is what|what|how to say|how to spell|是什麼|怎麼說|怎麼寫|怎麼拼|怎麼變|是]"
      - "{word} (變|轉|變成|change to|in) past tense [是什麼|is what]"
      - "(what|which) form of {word} (is for|do i need for|do i use for) (past|yesterday)"
      - "what does {word} become in past [tense]"
    loose:
      - "past (of|tense) {word}"
  VBN:
    cue: "participle|after have"
    examples:
      - "[what is|how to say|how to spell|tell me|do you know|i forgot] participle [form] (of|for) {word}"
      - "(what is|how do i change) {word} [in|to|into] participle"
      - "{word} participle [is what|是什麼|怎麼寫|怎麼拼]"
      - "what form of {word} (comes|goes|do i use) after have"
  VBG:
    cue: "ing|present participle|continuous form|gerund|現在分詞|進行[式時]"
    examples:
      - "[what is|how to spell|tell me] (ing form|ing|present participle|continuous form|gerund) (of|for) {word}"
      - "how (to|do i) add ing to {word}"
      - "{word} [add|plus|with|加] (ing|ing form|現在分詞|進行式) [is what|how to spell|是什麼|怎麼寫|怎麼拼]"
  VBZ:
    cue: "third person|第三人稱|第三身"
    examples:
      - "[what is] third person [singular] [form] (of|for) {word}"
      - "{word} (第三人稱|第三人稱單數|第三身|third person) [是什麼|怎麼寫]"
  VB:
    cue: "(base|present|original)( simple)? (form|tense)|infinitive|原形|現在式"
    examples:
      - "[what is] (base form|present tense|present form|original form|infinitive) (of|for) {word}"
      - "{word} (原形|現在式|present tense) [是什麼|is what]"
  forms:
    cue: "forms|verb table|三態|三個形式"
    examples:
      - "[what are|tell me|give me] [three|verb|three verb] forms of {word}"
      - "what (is|are) past tense and participle of {word}"
      - "{word} (三態|三個形式|verb table|three forms|past tense 和 participle) [是什麼]"
  NNS:
    cue: "plural|more than one|(un)?countable|add e?s|可數|加 e?s"
    examples:
      - "[what is|how to say|how to spell|tell me|do you know|i forgot|what] plural [form] (of|for) {word}"
      - "(what is|how to say|how do i change|how do you make) {word} [in|to|into] plural"
      - "{word} plural [is what|what|how to say|是什麼|怎麼說|怎麼寫|怎麼拼|形式是什麼]"
      - "does {word} have a plural"
      - "is {word} [a] (countable|uncountable|countable or uncountable) [noun]"
      - "{word} (是不是可數|可不可數|是可數還是不可數|是可數名詞|要不要加 s|使不使加 s|是不是 countable)"
      - "(can i|do i|do i need to|need) add s (to|after) {word}"
      - "(how to say|how do you say|what is|what do you call) more than one {word}"
      - "{word} more than one [is what|how to say]"
    loose:
      - "how (to|do you) say (many|two) {word}"
      - "(many|two|three) {word} (is what|how to say|怎麼說)"
      - "one {word} (two|many) what"
  NN:
    cue: "singular|單數"
    examples:
      - "[what is] singular [form] (of|for) {word}"
      - "{word} (單數|singular) [是什麼|is what]"
  JJR:
    cue: "comparative|比較級"
    examples:
      - "[what is|how to say|tell me] comparative [form] (of|for) {word}"
      - "(what is|how do i change|how do you make) {word} [in|to|into] comparative"
      - "{word} (comparative|比較級) [is what|是什麼|怎麼寫]"
  JJS:
    cue: "superlative|最高級"
    examples:
      - "[what is|how to say|tell me] superlative [form] (of|for) {word}"
      - "(what is|how do i change|how do you make) {word} [in|to|into] superlative"
      - "{word} (superlative|最高級) [is what|是什麼|怎麼寫]"
  degrees:
    cue: "comparative and superlative|比較級和最高級"
    examples:
      - "[what is|what are] comparative and superlative [forms] of {word}"
      - "{word} 比較級和最高級 [是什麼]"
  noun:
    cue: "noun|名詞"
    examples:
      - "[what is|is there a|tell me] noun [form] (of|for|from) {word}"
      - "(what is|how do i change|how do you turn|how to make) {word} (as|to|into) a noun"
      - "{word} (noun|名詞|名詞形式|noun form) (is what|是什麼|怎麼寫)"
  verb:
    cue: "verb|動詞"
    examples:
      - "[what is|is there a|tell me] verb [form] (of|for|from) {word}"
      - "(what is|how do i change|how do you turn|how to make) {word} (as|to|into) a verb"
      - "{word} (verb|動詞|動詞形式|verb form) (is what|是什麼|怎麼寫)"
  adjective:
    cue: "adjective|adj|形容詞"
    examples:
      - "[what is|is there an|tell me] adjective [form] (of|for|from) {word}"
      - "(what is|how do i change|how do you turn|how to make) {word} (as|to|into) an adjective"
      - "{word} (adjective|形容詞|形容詞形式|adj) (is what|是什麼|怎麼寫)"
  adverb:
    cue: "adverb|副詞"
    examples:
      - "[what is|is there an|tell me] adverb [form] (of|for|from) {word}"
      - "(what is|how do i change|how do you turn|how to make) {word} (as|to|into) an adverb"
      - "{word} (adverb|副詞|副詞形式) (is what|是什麼|怎麼寫)"
  class:
    cue: "noun|verb|adjective|adverb|part of speech|(kind|type) of word|詞性|[名動容副]詞"
    examples:
      - "is {word} (a noun|a verb|an adjective|an adverb|noun|verb)"
      - "is {word} (a noun or a verb|a verb or a noun|a noun or an adjective|an adjective or an adverb|noun or verb|a noun or adjective)"
      - "what (part of speech|kind of word|type of word) is {word}"
      - "{word} (是什麼詞性|詞性是什麼|是名詞還是動詞|是不是動詞|是形容詞還是副詞|是 noun 定 verb|is noun or verb)"
  opposite:
    cue: "opposite|reverse|contrary|反義|相反"
    examples:
      - "[what is|how to say|tell me|do you know an|give me an|is there an|what|i need] opposite [word|mean] (of|for|to) {word}"
      - "(what|which) word (is|mean) opposite [of|to] {word}"
      - "what is {word} opposite"
      - "{word} (opposite|反義詞|相反詞|相反) [is what|word is what|是什麼|是哪個字|怎麼說]"
      - "(和|什麼和) {word} [意思] 相反 [詞是什麼]"
  synonym:
    cue: "synonyms?|(another|other|similar|better|different|formal|stronger) words?|same (mean|as)|instead of|[同近]義|意思(一樣|相近|差不多)"
    examples:
      - "[what is|give me|is there|do you know|can you tell me|i need] (another word|a synonym|synonyms|other word|a similar word|a better word|other words) (for|of|to) {word}"
      - "(what|which) [other] word (mean same as|has same mean as|is similar to) {word}"
      - "what [word] can i (say|use) instead of {word}"
      - "{word} (同義詞|近義詞|synonym|有什麼同義詞|有沒有近義詞) [是什麼]"
  example:
    cue: "example|sentences?|造句|例[句子]|句子"
    examples:
      - "[give me|can you give me|can i have|i want|i need|show me|do you have|give] (an|one|another|some) example [sentence] (of|with|for|using|about|of how to use) {word}"
      - "example (of|for|with) {word}"
      - "[can you|how to|how do i|help me] (make|give me|say|write|show me) [a|one] sentence (with|using|for|use|that has) {word}"
      - "[can you|how to|how do i|how would you|show me how to] (use|put) {word} (in|to make|make|into) [a] sentence"
      - "[can i see] {word} [used] in a sentence"
      - "{word} (example|make sentence|how to make sentence|give me example)"
      - "[幫我|可以|可不可以|怎麼|你能] 用 {word} 造句 [給我|給我看]"
      - "{word} (怎麼造句|造句|例句|有沒有例句|有什麼例子|可不可以給個例子|舉個例子)"
      - "(給我一個|給個|舉一個|可以給我) [{word}] (例句|例子)"
      - "(give me|can you give me|can i have|i want|i need|show me|give) (an|one|another|one more) example"
      - "(an|any|another) example"
  usage:
    cue: "(how|when|why)( [a-z]+){0,3} (use|used)|preposition|怎麼用|用法|[時候]要?用|介詞"
    examples:
      - "when (to|do i|do we|should i|can i|do you|i) use {word}"
      - "(what|which) preposition (goes with|comes after|do i use with|follows|after) {word}"
      - "{word} (怎麼用|用法|用法是什麼|幾時用|什麼時候用|後面用什麼介詞|後面和什麼 preposition)"
      - "(幾時|什麼時候|怎麼) [要] 用 {word}"
    loose:
      - "how (to|do i|do we|can i|should i|do you) (use|form) {word}"
      - "how is {word} used"
      - "{word} (how|when) to use"
      - "why (do we|we|do i) use {word}"
  difference:
    cue: "different|same|apart|interchangeable|vs|confus[a-z]+|mix(ed|ing)? up|(when|should|do|can)( [a-z]+){0,2} use|區別|不同|一樣|區分|怎麼分|分不清|[時候]用"
    examples:
      - "[what is|what|can you tell me|can you explain|is there a|i do not know|i do not understand|is there any] different [between|of|in|about] {word} (and|or|with) {word}"
      - "{word} (and|or|vs|with) {word} (what is|what|have what|got what|any|how|is what|are they|is) different"
      - "how (is|are|do) {word} and {word} different"
      - "how (is|does) {word} different (from|to|than|with) {word}"
      - "(is|are|do) {word} and {word} [mean] same [thing|mean]"
      - "(is|does) {word} (same as|same with|mean same as|different from) {word}"
      - "{word} and {word} [is|are] same [or not|or different|mean]"
      - "when (to|do i|do we|should i|i|do you) use {word} (and|or|and when|and when to use|and when do i use|instead of|rather than|when use|and not|vs) {word}"
      - "(how do i|i cannot|i can never) tell {word} (and|from) {word} apart"
      - "are {word} and {word} interchangeable"
      - "when use {word} when use {word}"
      - "(i always mix up|i am confused about|i confuse|i keep confusing|i get confused between) {word} (and|with) {word}"
      - "{word} (和|and|or) {word} (有什麼區別|有什麼不同|區別|區別是什麼|區別在哪裡|是不是一樣|一不一樣|一樣|怎麼區分|怎麼分|怎麼用|有什麼 different|有沒有區別)"
      - "(我分不清|怎麼區分|怎麼分) {word} 和 {word}"
      - "(幾時用|什麼時候用) {word} (幾時用|什麼時候用) {word}"
    loose:
      - "{word} vs {word}"
      - "[is it|do i use|should i use] {word} or {word} (before|after|with) (it|this|he|she|hour|vowel|noun|verb)"
      - "(should|do) (i|we) use {word} or {word}"
  either:
    cue: "which|(should|do) (i|we) (say|write)|哪[個句]|還是|定"
    examples:
      - "which [one|sentence] is (right|better) {sentence} or {sentence}"
      - "{sentence} or {sentence} which [one] is (right|better)"
      - "(should|do) (i|we|you) (say|write) {sentence} or {sentence}"
      - "{sentence} (or|定|定是|還是|和) {sentence} 哪 (個|句) [才|先] 對"
    loose:
      - "[is it] {sentence} or {sentence}"
      - "{sentence} or {sentence} which [one]"
      - "[是|用|說] {sentence} (定|定是|還是) {sentence}"
  check:
    cue: "right|ok|wrong|check|mistakes?|errors?|good english|natural|make sense|(can|may) (i|we) say|對|錯|可以[這咁]|得不得|檢查|問題"
    examples:
      - "is (this|it|that|my) [sentence|english|grammar] (right|ok|wrong|right or not|right or wrong|good english) {sentence}"
      - "(is it|am i|would it be) (right|ok|wrong|natural) (to|if i|when i) (say|write) {sentence}"
      - "(can|may) (i|we) say {sentence}"
      - "does this [sentence] (sound right|look right|sound natural|make sense) {sentence}"
      - "[can you|help me|can you help me] check [this|my] [sentence|grammar|english] {sentence}"
      - "can you (check|tell me|see) (if|whether) (this|my sentence) is right {sentence}"
      - "[is there|are there] (any mistakes|a mistake|anything wrong|any errors) [in this|in my sentence|with this|in] {sentence}"
      - "[這句|這句話|這樣說|咁說|我說得|這個句子] (對不對|有沒有錯|對|有沒有問題) {sentence}"
      - "(幫我檢查|幫我 check|可不可以說|可以說|能不能說) {sentence}"
      - "(is|was) (this|it|that|my sentence|my answer|my english|my grammar) (right|ok|wrong|right or not)"
      - "am i right"
      - "[這句|這樣說|咁說|我答得] (對不對|有沒有錯)"
    loose:
      - "{sentence} is (this|it|that|my sentence|this sentence|my grammar) (right|ok|wrong)"
      - "{sentence} (right or not|right or wrong|any mistakes|can i say that|can i say like this|does that sound right|can you check it|did i say it right|ok or not)"
      - "{sentence} [這句|這句話|這樣說|咁說|grammar] (對不對|對|有沒有錯|得不得|有沒有問題|可以這樣說)"
      - "(is|does) {sentence} (right|good english|sound right|sound natural|right english|a right sentence|wrong|make sense)"
      - "can you (check|tell me) (if|whether) {sentence} is right"
  why:
    cue: "wrong|mistakes?|errors?|not (right|ok)|cannot (i |we )?say|錯|不[對得行]"
    examples:
      - "why [is|was] [it|this|that|my answer|my sentence] (wrong|not right|a mistake)"
      - "why (am i|i am|i|it is|it|you say) wrong"
      - "(can you tell me|can you explain|i do not understand|i do not know|tell me) why (it is|that was|i am|my answer is) wrong"
      - "(what|where) (is|was) [my] (wrong|mistake|error) [with it|with my answer|in my sentence|with that]"
      - "(what|where) did i (do|say|get|go) wrong"
      - "(where|which part|which word|what) [is] wrong"
      - "(can you explain|what was|i do not see|i cannot find|show me) my mistake"
      - "(點解|為什麼) [我|這句|我個答案|這樣] [會|是] (錯|不對|不得|不行|錯了)"
      - "[我] (哪度|哪裡|哪兒|什麼地方) (錯|不對|錯了|錯咗)"
      - "[我] (錯在哪裡|錯喺哪度|錯咗什麼|錯了什麼)"
      - "why (is|was) {sentence} (wrong|not right)"
      - "why {sentence} is wrong"
      - "why (cannot i|cannot we|i cannot|cannot) say {sentence}"
      - "what is wrong (with|in) (this|my) sentence {sentence}"
      - "(點解|為什麼) {sentence} [是] (錯|不對)"
      - "{sentence} (點解錯|為什麼不對|哪裡錯了|錯喺哪度|why wrong|why is it wrong)"
    if_marked:
      - "what is wrong (with|in) {sentence}"
  rephrase:
    cue: "rephrase|reword|paraphrase|simplify|explain|simpl(e|er|y)|eas(y|ier|ily)|(another|other|different) (way|words)|differently|understand|get it|follow|you( are)? (mean|ask|asking|want)|too (hard|difficult)|簡單|淺|換|解釋|不[明懂]|要做什麼|問什麼"
    examples:
      - "[can you] (rephrase|explain|simplify|reword|paraphrase) [it|that|this|question|your question|task]"
      - "[can you] (say|ask|put|explain|make) [it|that|question] (another way|in another way|in a different way|differently|in other words|more simply|simpler|easier|more easy|in an easier way|in simple english|in easy words)"
      - "[it is] too (hard|difficult) i do not understand"
      - "(would you mind|can you try) (saying|putting|asking|wording) (it|that) (more simply|differently|another way)"
      - "[can you] use (simple|simpler|easier|easy|other) (words|english)"
      - "what (do|are) you (mean|asking|asking me|want me to do|want me to say)"
      - "what you (mean|ask|asking)"
      - "what does (question|this question|that question) mean"
      - "i (do not|not|no|cannot|do not quite) (understand|get|follow) (question|this question|your question|what you mean|what you are asking|what you said|this sentence|task)"
      - "(i am not sure|i do not know) what you (are asking|mean|want)"
      - "i do not get it"
      - "(easier|simpler) [words|question|one]"
      - "(question|this question) [is] too (hard|difficult) [can you make it easier]"
      - "what (do|should|must) i [have to|need to] do [now]"
      - "[可不可以|可以|能不能] 換 (個|一種|一個) (說法|方式|方法) [說|問]"
      - "[可不可以|可以|能不能] (說|問|說得) (簡單|淺) (一點|啲|一些|d)"
      - "[可不可以] (簡單啲|簡單一點|解釋|用簡單英文說)"
      - "[我] (不明|不明白|不懂|看不懂|聽不懂|睇不明|聽不明) (條問題|這個問題|題目|你問什麼|你說什麼|你意思|條題目)"
      - "(我要做什麼|你問什麼)"
  # About English, but nothing that can be looked up by one word.
  other:
    cue: "tenses?|grammar|commas?|apostrophes?|capital letter|full stop|silent|syllables?|stress in|sound|preposition|(start|begin|end) a sentence|formal|real word|文法|語法|時態|past tense"
    examples:
      - "(which|what) tense (should i use|do i use|is this|is it)"
      - "why (do we use|is it|use) (past tense|this tense)"
      - "(do i|should i|when do i|where do i) (put|need|use) (a comma|an apostrophe|a capital letter|a full stop) [before {word}]"
      - "why is [letter] {word} silent"
      - "(how many syllables are|where is stress) in {word}"
      - "can i (start|begin|end) a sentence with {word}"
      - "is {word} (a real word|formal|formal or informal)"
      - "(為什麼|點解) [要] 用 (past tense|這個時態)"
  # Answers and small talk that look like the above.
  none:
    examples:
      - "why (is|are|was) [he|she|you|people] [so] mean [to him]"
      - "(he|she|{word}) is [very|not] mean"
      - "(i|it|that|this|which) mean {sentence}"
      - "i (know|see|understand) what (you|it|{word}) mean"
      - "(do|can) you (speak|like|know|understand|learn|read|teach|write) (english|chinese)"
      - "can (i|we|you) (speak|answer|sing|talk|write|say it|say) [in] (english|chinese)"
      - "(i like|i love|i learn|i study|i speak|i want to learn|i need to learn|i want to improve my|how can i improve my|how to learn|we have|my favourite subject is) (english|chinese)"
      - "(我喜歡|我鍾意|我學|我想學|我不識|我不會說|我不識說|我識說|你會說|你識不識說|我不喜歡|可不可以說|怎麼學好|可以用) (英文|中文)"
      - "(i can|he can|i like to|i learn to|i know how to) (spell|say|write) {word}"
      - "(he|she|my mum) (taught|teaches|told) me how to (say|spell|use) {word}"
      - "i (do not know|know|learn|forgot) (how|what) to {word}"
      - "i do not (know|understand) [why|it|this|that|how|what]"
      - "{word} and {word} are [very|not] (different|same)"
      - "is it (ok|right|wrong) (to|if i|if we|that|for) {sentence}"
      - "are you (ok|right|sure)"
      - "{sentence} (right|ok|is right|is wrong|is ok)"
      - "(that is|it is|you are|yes|i am) (right|ok|wrong)"
      - "[can you] check my (pronunciation|homework|score|work)"
      - "what is wrong with (you|him|her|{word})"
      - "(can i say|can i ask) (something|hello|one thing|it again)"
      - "can you (say|repeat|read) (it|that) [slowly|louder|one more time]"
      - "for example [{sentence}]"
      - "{sentence} is (an|a good) example"
      - "(it is|english is|this is|that is|very|too) (easy|simple|hard|difficult)"
      - "(i|now i) understand"
      - "it is opposite {word}"
      - "(which|what) do you (like|want|prefer) {word} or {word}"
      - "[do i|do i need to|使不使|要不要] (add|加) (s|ing)"
      - "what (is|are) (time|date|weather|matter|answer|score|price|next|that|this|it)"
      - "how (to|do i|do you) (make|go to|play|get to|write my|use my|use this|use your) {word}"
