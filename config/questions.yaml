# How learners ask, in English, Mandarin and Cantonese. The first pattern that fits the whole turn wins.
# They are regular expressions over lower-case text without punctuation, in either script. X and Y are
# what is asked about, and a space is a boundary between words. `loose` marks wording that an answer or
# small talk could have too: it counts only if the word can be looked up.
definitions:
  lead: "teacher|miss|sir|robot|tutorbot|huh|(it's |it is )?too (hard|difficult)|(you|u) know|sorry|excuse me|please|hello|hi|hey|wait|u+m+|e+r+|oh|ok|okay|so|and|but|then|also|i have a question|(can|may) i ask( you)?|i want to (know|ask)|$can_you|(tell|teach|show) me|do you know|i (don't|dont|do not|not|no) (know|understand)|i (forgot|forget|have no idea)|老師|機械人|機器人|$opening"
  opening: "請問|我?想(問|知道?)(一?下|吓)?|唔該|唔好意思|不好意思|你?知唔知道?|你知道|我?(唔知道?|不知道|唔識|唔明|不懂|不明白)|你?(可唔可以|可不可以|能不能|可以|能)|請你?|告訴我|教我|那麼?|咁"
  tail: "please|pl[sz]|teacher|miss|sir|robot|thanks|thank you|again|here|for me|to me|ah?|l[ao]h?|ar|i (don't|dont|do not) (know|understand)|in (this|the) (sentence|question|lesson)|老師|唔該|謝謝|$particle"
  particle: "[呀啊呢嗎㗎架嘅啦喇吖啫囉咯喎呀嘛吧噶哦]|嚟[㗎架嘅]?|來的"
  particles: "$particle+"
  can_you: "(can|could|would|will) (you|u)|you can|help me( to)?"
  whats: "what('s|s| is| are| was)?"
  how: "how (to|(do|can|should|would|does) (i|you|u|we|people)|i|you|we|i can)|how"
  mean: "means?|meaning|meant"
  english: "(in|into|to|by|use|using|with) english"
  chinese: "(in|into|to) (chinese|cantonese|mandarin|putonghua)"
  of: "of|for|to|from|with"
  and: "and|or|vs|versus|with|from|同埋?|和|跟|與|及"
  de: "的|嘅|個"
  what: "什麼|甚麼|啥|咩嘢?|乜嘢?|咩野|乜野"
  be: "是|係|系"
  howz: "(要|應該|該)?(怎麼樣?|怎樣|如何|咋|點樣?)"
  ask: "($be )?($what|哪個|邊個)|($be )?$howz([說講寫串拼變])?"
  en: "用?英[文語]"
  zh: "用?(中文|漢語|廣東話|普通話)"
  right: "right|correct|ok|okay|wrong|good english|(right|correct) or (not|wrong)"
  rightz: "[啱岩][唔吾][啱岩]|對不對|對嗎|啱嗎|正確嗎|正不正確|有冇錯|有沒有錯|有錯嗎"
  this: "(this|that|it|my)( (sentence|answer|one|english|grammar))?"
  thisz: "(這|呢)(個句子|句話?|個|樣)?[說講寫]?|咁樣?[講寫]?|我[說講寫答]得?"
  difference: "differen(ce|ces|t)"
  past: "(simple )?past( simple)?( tense| form)?"
  participle: "(past )?participle( form)?|p p|pp|third form"
  plural: "plural( form)?"
  ing: "ing( form)?|present participle|continuous form"
  base: "(base|present|original|infinitive)( simple)?( form| tense)|infinitive"
  opposite: "opposite( word| meaning)?|antonym"
  give: "(give|make|say|write|have|want|need|i want|i need|can i have)( me| us)?"
  # What stands for the word or sentence at hand.
  at_hand: "$this|(this|that|the) (word|picture|thing)|these|word|question|sentence|this question|is|do|does|you|u|do you|the|$thisz|[這呢那嗰](個|個字|個詞|個單詞|題|條|啲)|[佢它你]|即|$opening"
  # What makes a subject part of a conversation, and no word to look up.
  personal: "(i|you|he|she|we|they|my|your|his|her|our|their|this|that|it)(?=\\s).+"
  named: " (((the|this|that) )?(english )?(word|verb|noun|phrase|adjective)(?=\\s) |(an?|the|to)(?=\\s(?!lot|little|few)) |單詞 )?X( (this word|[這呢]個?(字|詞語?|單詞|生字)))? "
  naming: "(.* )?(name is|name's|called|named|call me)(?![a-z]) [^a-z]+( [a-z].*)?|(i am|i'm) [^a-z]{3}"
  # For `cues`: what shows that a turn asks, and the words that are no part of what it asks about.
  asks: "$whats|wh?at|wut|how|which|$can_you|(tell|teach|show|give) me|(don't|dont|do not|not|no|can't|cant|cannot) (know|understand|spell|remember|get)|forg[eo]t|please|pl[sz]|$what|怎[麼樣]?|點樣?|如何|唔識|唔知|不會|不知道"
  filler: "$lead|$tail|$asks|$howz|don't|dont|can't|cant|cannot|not|an?|the|this|that|it|its|it's|is|are|was|be|to|of|for|in|into|with|by|about|as|do|does|did|can|could|would|should|will|i|you|u|we|me|people|there|any|one|some|want|need|know|use|make|put|change|say|call|called|write|out|word|verb|noun|adjective|phrase|form|correct|right|exactly|actually|really|english|$be|$de|即|叫做?|[說講寫變]|[這呢]個?(字|詞語?|單詞)?|我|你|想|要|用|可以|應該|有|一?個|一下|$en"
  wordy: "(.* )?(does|is|how|what|word|please|reverse|than)(?![a-z'])( .*)?|.*([a-z] [\\u3400-\\u9fff]|英[文語]).*"
  # A wish to converse.
  talk: "(talk|chat)( (with|to) (me|you))?|have a (little )?(chat|talk|conversation)|(start|begin) (a |the )?(chat|conversation)"
  talkz: "聊聊天?|聊一?[下吓會]?天|聊一聊|聊一下|傾[下吓]?[偈計]|傾[下吓]|談談"
  anything: "(something|anything)( (else|different|new|other))?|(an)?other (things?|topics?)|it|this|that|別的|其他嘢?"
patterns:
  - kind: talk
    any_of:
      - "(let's|lets|let us|(can|could|shall|may) (we|i)|we can) ($talk)( together| now| in english)?( about X)?"
      - "(talk|chat) (with|to) me( about X)?|(start|begin) (a |the )?(chat|conversation)|(let's |lets |can we )?change (the )?(topic|subject)"
      - "(我們|我哋|咱們|[跟同和陪]我|我想(同你|跟你|和你)?)[來嚟]?($talkz)( (?!$particle)X)??( 好嗎| 好唔好)?"
  - {kind: talk, loose: true, any_of: ["(i want to|i wanna|i'd like to|i would like to|i want) ($talk)( about X)?"]}
  - kind: rephrase
    any_of:
      - "(rephrase|explain|simplify|reword)( $this| (the|this|that|your) (question|task))?|(say|ask|put|explain|make)( $this| the question)? (in )?(an?other way|a different way|differently|(a )?(more )?(simpl|eas)[a-z]+( (way|words?|english))?|(other|different) words)|use (more )?(simpl|eas)[a-z]+ (words?|english)"
      - "what (do |are )?(you|u) (mean|asking|ask)( by (that|this))?|i (don't|dont|do not|not|no|can't|cannot) (understand|get) (the|this|your) (question|sentence|task)|i (don't|dont|do not) get it|(easier|simpler)( (words|question|one))?|what (do|should|must|can) i (have to |need to )?do( now)?"
      - "換(一?[個種])?(說法|講法|方式|方法)([說講問](一?[次遍下])?)?|[說講問]得?(簡單|淺)(一?點兒?|一些|啲|d)|簡單(一?點|啲)[說講]?|解釋(一?下|吓)|我?(唔明|不明白|不懂|看不懂|聽不懂|睇唔明|聽唔明)(條|個|這個?|呢條|你的|你)(問題|題目|題)|我?要做$what"
  - kind: why
    any_of:
      - "why( (is|was|am|are))?( $this| i| me)?( (is|was|am))? (wrong|not (right|correct|ok)|incorrect|a mistake)|$whats( (the|my))? (wrong|mistake|error)( (with|in) $this)?|where( (is|am|did))?( (i|my|the|it))?( (is|go))? (wrong|mistake)|what did i (do|say|get) wrong"
      - "($thisz|我)?(點解|為什麼|為甚麼|為啥)($thisz|我)?(會|係|是)?(錯|不對|唔啱|唔得|不行)[了咗的]?|我?(邊度|哪裏|哪裡|哪兒)(錯|不對|唔啱)[了咗]?|我?錯[咗了]?[在喺](哪裏|哪裡|哪兒?|邊度?)|我?錯[咗了]$what"
      - "why (is|was) X (wrong|not (right|correct))"
      - "why (can't|cannot|can not) (i|we) say X"
      - "(what's|whats|what is) wrong (with|in) (this sentence )?(?=\\w+\\s+\\w+\\s+\\w)X"
      - "(點解|為什麼|為甚麼) X (係|是)?(錯|不對|唔啱)[了咗的]?"
  - kind: either
    any_of:
      - "(which( one| sentence)? is (right|correct|better)|(should|do) (i|we) say) (?=\\S+\\s+(?!or\\s)\\w)X or (?=\\S+\\s+\\w)Y"
      - "(?=\\S+\\s+\\w)X or (?=\\S+\\s+\\w)Y which( one)? is (right|correct|better)"
  - kind: check
    any_of:
      - "(am i|is it) (right|correct|ok|okay|wrong) (to|if i|when i) (say|write) X"
      - "(does $this (sound|look) (right|correct|ok|okay)|is my (grammar|english) (right|correct|ok|okay)|any mistakes?( in $this)?|(check|correct) $this( for me)?|$can_you check) (?=\\S+\\s+\\S+\\s+\\w)X"
      - "(is|was) $this $right|am i $right|$this( is)? (right|correct) or (not|wrong)|($thisz)?$rightz"
      - "is (it|this|that) (right|correct|ok|okay) (to say|if i say) X"
      - "is $this( is)? (right|correct) X"
      - "is (this|my) sentence (ok|okay) X"
      - "(can|may) (i|we) say (?=\\S+\\s+\\w)X"
      - "check (this|my) (sentence|english|grammar) X"
      - "($thisz)?$rightz( $particle)? X"
  - kind: check
    loose: true
    any_of:
      - "X (is $this (right|correct)|(right|correct) or (not|wrong)|($thisz)?$rightz)"
      - "is (?=\\S+\\s+\\S+\\s+\\S+\\s+\\w)X (correct|good english)"
      - "is (?=(i|he|she|we|they)\\s+\\S+\\s+\\S+\\s+\\w)X right"
  - kind: difference
    any_of:
      - "($whats )?(the )?$difference (between|of|in|about) X $and Y"
      - "$whats (the )?$difference X $and Y"
      - "X $and Y ($whats( the)?|have what|has what|got what|any|how) $difference"
      - "how (is|are) X $and Y different"
      - "how is X different (from|to|than|with) Y"
      - "(is|are) X (and|the same as|same as|same with) Y (the )?same"
      - "when (to|do (i|we|you)|should (i|we)|i|we)? use X (and|or)( when( to| do (i|we|you))?( use)?)? Y"
      - "X $and Y (有|$de)? ($what|何)?(分別|區別|不同|唔同|差別)(($be )?$what|在哪[裏裡]?|喺邊度?)?"
      - "X $and Y (一樣嗎|一唔一樣|係咪一樣|$howz(區分|分|用))"
  - {kind: difference, loose: true, any_of: ["(is it |which( one)? is (right|correct) |(should|do) (i|we) (say|use|write) )X or Y( (before|with|after) \\w+)?", "X (vs|versus) Y", "X (or|定|定係|還是) Y (which( one)?( is (right|correct))?|(邊個|哪個)[啱對])"]}
  - {kind: VBN, any_of: ["($whats |$how (say|spell|write) )?(the )?$participle $of X", "X('s)? $participle (is )?what", "$whats X('s)? $participle", "X $de? (過去分詞|$participle) $ask"]}
  - {kind: VBD, any_of: ["($whats |$how (say|spell|write) )?(the )?(past tense|past form|past simple|simple past)( form)? $of X", "$whats (the )?past (of|for) X", "X('s)? $past (is )?(what|how to (say|spell|write))", "($whats|$how (say|change|put|make)) X('s)?( (in|to|into))?( the)? (past tense|past form|past simple|simple past)", "X $de? (過去[式時]態?|past (tense|form|simple)) ($ask)?(?<![a-z])", "X $de? $past $ask"]}
  - {kind: NNS, any_of: ["($whats |$how (say|spell|write) )?(the )?$plural $of X", "X('s)? $plural (is )?what", "($whats|$how (say|change|put|make)) X('s)?( (in|to|into))?( the)? $plural", "$how say (more than one|many|two) (?=[a-z])X", "X $de? (複數|眾數|$plural)(形式)? $ask"]}
  - {kind: NN, any_of: ["($whats )?(the )?singular( form)? $of X", "X $de? 單數(形式)? $ask"]}
  - {kind: VBG, any_of: ["($whats |$how (say|spell|write) )?(the )?$ing $of X", "X $de? (現在分詞|進行式|$ing)(形式)? $ask"]}
  - {kind: VBZ, any_of: ["($whats )?(the )?third person( singular)?( form)? $of X", "X $de? 第三人稱(單數)?(形式)? $ask"]}
  - {kind: VB, any_of: ["($whats )?(the )?$base $of X", "X $de? (原形|現在式) $ask"]}
  - {kind: JJR, any_of: ["($whats )?(the )?comparative( form)? $of X", "X('s)? comparative (is )?what", "X $de? (比較級|comparative) $ask"]}
  - {kind: JJS, any_of: ["($whats )?(the )?superlative( form)? $of X", "X('s)? superlative (is )?what", "X $de? (最高級|superlative) $ask"]}
  - {kind: forms, any_of: ["($whats )?(the )?(three |verb )?forms of X"]}
  - kind: opposite
    any_of:
      - "($whats |$how say )?(the |an )?$opposite $of X"
      - "X('s)? $opposite (is )?what"
      - "$whats X('s)? $opposite"
      - "X $de? (反義[詞字]|相反[詞字]?|$opposite) $ask"
      - "X $de? (反義[詞字]|相反[詞字])"
  - kind: spell
    any_of:
      - "($how|$can_you|please) spell( out)? X( $english)?"
      - "$how write (?!an?\\s)X( $english)?"
      - "how (is|does) X spel(t|led|l)"
      - "($whats )?(the )?spelling $of X"
      - "X ($how spell( it)?|spelling( is)? what)"
      - "X ($de? $en )?$howz(串|拼寫?|寫|spell)法?"
      - "$howz(串|拼寫?|寫|spell) X"
      - "$how spell|$howz(串|拼寫?)"
  - {kind: spell, loose: true, any_of: [spell X]}
  - kind: example
    any_of:
      - "($give )?(an? |one |some |another |any |one more )?example( sentence)?s? ($of|using|about|use) X"
      - "($can_you |please |give me )(make |give me |say )?(an? |one )?sentence (with|using|for|use) X"
      - "($how )?(use|put) X (in|to make|make) (a |one )?sentence"
      - "$how make (a )?sentence (with|using|for|use) X"
      - "($give )(an? |one |some |another |one more )?examples?|(an|any|another) examples?"
      - "(幫我)?用 X $howz?(造|作|做)一?個?句子?([俾畀給]我)?(睇|看看?)?"
      - "X ($howz(造|作)句|$de?例[句子]($be$what)?|有(冇|沒有|$what)例[句子])"
      - "([俾畀給]我?|舉)一?個 (X $de? )?例[句子]?我?"
  - kind: usage
    any_of:
      - "(how|when) (to|(do|can|should) (i|you|we)|i|we) use (the word X)"
      - "when (to|(do|can|should) (i|you|we)|i|we) use (?![a-z]+\\s+[a-z]+\\s+[a-z]+\\s+[a-z])X"
      - "X ($howz用|$de?用法($be$what)?)"
      - "(幾時|什麼時候|甚麼時候)要?用 X"
  - {kind: usage, loose: true, any_of: ["how (to|(do|can|should) (i|we)) use X", "X how to use"]}
  - kind: meaning
    any_of:
      - "($how (say|call|translate)|translate|$whats( the)?) X( $mean)? $chinese"
      - "$whats (the )?(chinese|$mean|definition)( meaning| word)? (of|for|by) X( $chinese)?"
      - "what do (you|u) mean by X"
      - "what('s|s| does| do| is| did| dose| are)? X('s)? $mean( $chinese| $english)?"
      - "$whats (it |the )?$mean (?=[a-z\\u3400-\\u9fff])X"
      - "X (is )?($mean (is )?what|$whats( (the|it|does it|does that))? $mean|$chinese( is)? (what|how to say))"
      - "(the )?meaning of X"
      - "(i (don't|dont|do not) (know|understand) the word|define|explain the word) X"
      - "(?!即?$be)X (即?$be )?$de? (($what)意思|點解|解$what|意思 $be $what|$zh $de?(意思)? $ask|$zh叫$what)"
      - "$what(叫做?|$be) (?=[a-z])X"
      - "(?=[a-z])X 即?$be $what"
      - "(即?$be )?($what)意思|what $mean"
  - kind: say
    any_of:
      - "($how (say|call|translate|speak)|translate|$whats( the)?|what do (you|we) call) X( called)? $english"
      - "$whats (the )?english( word| name)? $of X"
      - "$how (say|pronounce) X"
      - "X ($english )?$how (say|read|pronounce)( it| this)?( $english)?"
      - "X ($de? |in )?english( word| name)? ((is )?what|$how say|$ask|叫$what)"
      - "(?![a-z])X $english( is)?"
      - "X $de? $en(單詞|字|名)? ($ask|叫做?$what|$howz(讀|叫|表達))"
      - "$en $howz[說講] X"
      - "$howz$en[說講] X"
      - "X $howz[說講讀念唸]"
      - "X $de $en"
  - kind: meaning
    loose: true
    any_of:
      - "(what's|whats|what is|what are|explain) X"
      - "X is what"
      - "i (don't|dont|do not) understand X"
# If no pattern fits, a turn that asks and has one of these is a `loose` question about the words left.
cues:
  VBN: "$participle|過去分詞"
  VBD: "past (tense|form|simple)|simple past|過去[式時]態?"
  NNS: "$plural|more than one|複數|眾數"
  VBG: "$ing|現在分詞"
  JJR: "comparative|比較級"
  JJS: "superlative|最高級"
  opposite: "$opposite|reverse|反義[詞字]|相反[詞字]?"
  spell: "spell(ing|ed|t)?|how many letters|串法?|拼[寫法]?"
  example: "(an?|one|some|any) (examples?( sentences?)?|sentence)|[造作]一?個?句子?|例[句子]"
  meaning: "$mean|definition|define|explain|translate|$chinese|chinese (word|meaning)|synonyms?|(another|other|similar) words?|(this|the) word|意思|意義|解釋|$zh"
  say: "in english|english word|$en"
