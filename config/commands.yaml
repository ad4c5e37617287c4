# What the robot can be asked to do. docs/commands.md explains the format.
# Notation: (one|other), [optional], {slot}, <list>. Write Chinese in either script; both are matched.
# A file of yours can begin with `extends: default` and hold only what it adds.
# Courtesies, numbers, negation and the words between steps are in language.yaml.

lists:
  people:
    - me|us|everyone|everybody|them|him|her|teacher|[mr|mrs|ms|miss] somebody [somebody]|(the|our|my) [某] 某 [from somebody]|us all
    - (the|our|my|your) [whole|new] (class|children|kids|students|pupils|audience|teacher|visitors|visitor|guests|guest|parents|friends|classmates|camera|group|winner|winners|champion|others|boys|girls|team|principal|student|classmate)
  人: [我, 我们, 我哋, 大家, 他, 他们, 她, 她们, 佢, 佢哋, 老师, 同学, 同学们, 啲同学, 全班, 全班同学, 小朋友, 小朋友们, 啲小朋友, 孩子们, 学生, 学生们, 客人, 客人们, 啲客人, 观众, 家长, 家长们, 校长, 各位, 新同学, 新来的同学, 来宾, 嘉宾, (小|阿) 某, 某 (老师|同学|校长|sir), somebody, 镜头]
  nice: [某, best, nice, big, little, small, quick, friendly, good, deep, polite, proper, gentle, warm, loud, nice big, great big, nice little, nice deep, good firm, huge]
  a_bit: [a bit, a little, a little bit, a tad, a touch, slightly, just a bit, "a (tiny|teeny) [little] bit", a wee bit, a fraction, a smidge, a smidgen, a wee, little bit, bit]
  一点: [一点, 一点点, 一点儿, 点, 点儿, 一些, 些, 啲, 少少, 多啲, 多少少, 一啲]
  near: [next to, beside, near, by, behind, in front of, close to, to the (left|right) of, on the (left|right) of]
  上: [上, 里, 上面, 里面, 上边, 里边, 上头, 里头, 中, 内, 入面, 入边, 里便, 度, 嗰度, 上高, 顶, 顶上, 上方, 面, 的上面, 的里面, 嘅上面, 上面度]
  那里: [那里, 那儿, 那边, 这里, 这儿, 这边, 边, 边上, 旁, 旁边, 前, 前面, 前边, 面前, 跟前, 附近, 处, 的位置, 嗰度, 嗰边, 嗰头, 呢边, 呢度, 度, 隔篱, 隔离, 侧边, 的旁边, 的前面]
  lesson: ["[the|a|an|our|my|this|today's] [new|next|first] [english] (lesson|class|practice|session)"]
  课: [课, 课程, 堂, 课堂, 英语课, 英文课, 英文堂, 英语课程, 堂课, 节课]
  question: [one, question, exercise, word, sentence, part, item, task]

robot_names: [robot, tutorbot, tutor bot, mr robot, little robot, 机器人, 机械人, 小机器人, 机器人老师, 机械人仔]
fillers:
  - slowly|carefully|gently|nicely|politely|softly|fast|neatly|firmly|properly|safely|quietly|loudly|directly
  - 随手|高高|高高地|慢慢|慢慢地|小心|小心地|小心点|轻轻|轻轻地|轻点|慢慢咁|小心啲|轻轻咁|轻力啲|用力|大力|大力啲|有礼貌地|热烈
remarks:
  - mind the (table|children)|下次 (再|先) (学|练)
  - "{place} is [still|wide] (open|closed|shut)"
  - "{place} [还|仲] (开着|关着|开住|闩住|没关|未闩|打开咗|开咗|闩咗) [呢]"
  - "[(can|do) you] see {object}|[(can|do) you] see {place}"
  - "[你] (看到|看见|见到|见唔见到|睇到) ({object}|{place}) [了吗|了没|了没有|吗|未]"
  - (leave|forget|forget about|ignore|never mind|don't touch|do not touch) ({object}|{place}) [alone|there|where it is]|[don't|do not] (leave|keep) ({place}|it) (open|closed|shut)
  - (别管|不要管|不用管|别碰|唔好理|唔使理|唔好掂) ({object}|{place})|({object}|{place}) [就|先] (别|不要|不用|唔使|唔好) [再] (管|理|动|碰|敞着|开着|拿着|揸住) [了]
  - "{object} (在|喺) ({place}|{object}) <上>"
# Where a thing is. Each thing has a name of its own, so this adds nothing.
whereabouts:
  - (that|which) is (on|in|inside|under|<near>) ({place}|{object})|(that's|[that's|that is] (sitting|lying|standing)) (on|in|under|<near>) ({place}|{object})
  - "[that|which] (you|i|we) [just] (opened|closed|picked up|dropped|pointed at|looked at)|(开着|关着|敞着|开咗|刚才|刚刚|头先) (的|嘅|那|嗰)"
  - over there|over here|on the (left|right)|in front of you|in your (hand|gripper)|[that] (you're|you are) (holding|carrying)
  - "[在|喺] ({place}|{object}) (<上>|<那里>|下面|后面|左边|右边) (的|嘅|那|嗰)"
  - "[你] (手里|手上|手中|面前|前面|旁边|左边|右边|地上) [拿着|拿|揸住] (的|嘅|那|嗰)"

adjectives:
  red: ["[(that|which) is|that's|in|with] red [colour|color|coloured|colored]", "红 [色|颜色]", 红红, 大红色]
  blue: ["[(that|which) is|that's|in|with] blue [colour|color|coloured|colored]", "蓝 [色|颜色]", 蓝蓝]
  plain: [little, small, tiny, big, wooden, plastic, bright, shiny, nice, lovely, 小, 大, 细, 细细]
nouns:
  cube:
    - block|box|brick|square|square (block|one)|cube block
    - 方块|方块儿|立方体|正方体|方形|正方形|积木|方形积木|方积木|方盒|盒子|方砖|四方块|方粒|方的|正方块|块
  cylinder: [tube, can, tin, cylinder block, cylindrical (block|one|thing|object), 罐, 罐子, 圆的, 圆形, round (block|one), 圆柱, 圆柱体, 圆筒, 柱子, 圆柱形, 圆柱形积木, 圆柱积木, 柱体, 柱]
  object: [thing, item, toy, 东西, 物体, 物件, 嘢]

kinds:
  object:
    red_cube: {is: [red, cube, plain, object], say: {en: the red cube, zh: 红色方块}}
    blue_cube: {is: [blue, cube, plain, object], say: {en: the blue cube, zh: 蓝色方块}}
    red_cylinder: {is: [red, cylinder, plain, object], say: {en: the red cylinder, zh: 红色圆柱}}
    blue_cylinder: {is: [blue, cylinder, plain, object], say: {en: the blue cylinder, zh: 蓝色圆柱}}
  place:
    table:
      say: {en: the table, zh: 桌子, yue: 張枱}
      words: [desk, teacher's (desk|table), 讲台, tabletop, table top, 桌, 桌面, 课桌, 书桌, 台, 台子, 台面, 枱, 枱面, 书枱]
    drawer:
      say: {en: the drawer, zh: 抽屉, yue: 櫃桶}
      words: [(desk|table|open|top) drawer, 柜桶, 柜筒, 抽斗]
    door:
      say: {en: the door, zh: 门, yue: 道門}
      words: [doorway, entrance, exit, (classroom|room|front) door, 门口, 房门, 大门, 教室门, 教室的门, 课室门]
    window:
      say: {en: the window, zh: 窗户, yue: 個窗}
      words: [classroom window, 窗, 窗子, 窗口, 窗门, 窗台]
    board:
      say: {en: the board, zh: 黑板}
      words: [whiteboard, blackboard, chalkboard, (white|black) board, 白板, 写字板]
    home:
      say: {en: my starting place, zh: 起点}
      words:
        - "[your] (home|base|dock|charger|station|post|start|home base|(home|start|starting|original|initial) (position|point|place|spot)|charging (station|dock|point))"
        - your (place|spot|position|corner)|where you (started|began|came from|were|belong) [from|at first|at the (start|beginning)|before]|your (usual|normal|own) (place|spot|position)|the beginning
        - 家|原位|原点|原处|原地|起始点|起始位置|初始位置|出发点|充电站|充电桩|充电座|原来的 (位置|地方)|你的位置|[你] (一开始|最开始|最初|刚开始|原来|原本|本来|原先|起初|头先) [待|站|在|企|呆|出发] (的|嘅|嗰个|那个) (地方|位置|位)|[你] 出发 (的|嘅) (地方|位置)|[你] (原本|本来|原来) [个] 位|充电 (的|嘅) (地方|位置)|[你的] 老 (地方|位置)|基地|屋企|原本 [嘅] (位置|位)|你个位
  heading:
    forward:
      say: {en: forward, zh: 前}
      words: [forwards, ahead, straight, straight (ahead|on|forward), onward, onwards, front, 前面, 前方, 前边, 前便]
    backward:
      say: {en: backward, zh: 后}
      words: [backwards, back, in reverse, behind, 后面, 后方, 后边, 后便]
  side:
    left:
      say: {en: left, zh: 左}
      words: ["left [hand] side", leftward, leftwards, anticlockwise, ccw, counterclockwise, (anti|counter) clockwise, 左边, 左面, 左侧, 左方, 左手边, 左便, 逆时针]
    right:
      say: {en: right, zh: 右}
      words: ["right [hand] side", rightward, rightwards, clockwise, cw, 右边, 右面, 右侧, 右方, 右手边, 右便, 顺时针]
  about:
    around: {say: {en: around, zh: 后}, words: [round]}
  gesture:
    wave: {say: {en: wave, zh: 挥手}}
    nod: {say: {en: nod, zh: 点头, yue: 岌頭}}
    shake_head: {say: {en: shake my head, zh: 摇头, yue: 擰頭}}
    bow: {say: {en: bow, zh: 鞠躬}}
    clap: {say: {en: clap, zh: 拍手}}
    raise_left_hand:
      say: {en: raise my left hand, zh: 举左手}
      words:
        - "[your] (left (hand|arm|one)|hand left)"
        - "[你的|你|你嘅|你只] 左 (手|臂|手臂|胳膊|边的手|边只手|边嗰只 [手]|边那只 [手])"
    raise_right_hand:
      say: {en: raise my right hand, zh: 举右手}
      words:
        - "[your] (right (hand|arm|one)|hand right)"
        - "[你的|你|你嘅|你只] 右 (手|臂|手臂|胳膊|边的手|边只手|边嗰只 [手]|边那只 [手])"
  lesson_action:
    start: {say: {en: start a lesson, zh: 开始上课, yue: 開始上堂}}
    end: {say: {en: end the lesson, zh: 下课, yue: 落堂}}
    repeat: {say: {en: say it again, zh: 再说一遍, yue: 再講一次}}
    slower: {say: {en: speak more slowly, zh: 说慢一点, yue: 講慢啲}}
    skip: {say: {en: skip this one, zh: 跳过这题, yue: 跳過呢題}}
    hint: {say: {en: give you a hint, zh: 给你提示, yue: 俾提示你}}

measures:
  distance:
    min: 0.01
    max: 10
    say: {en: "{} metres", zh: "{}米"}
    units:
      1: [m, metre, meter, 米, 公尺]
      0.01: [cm, centimetre, centimeter, 厘米, 公分, 釐米]
      0.001: [mm, millimetre, millimeter, 毫米]
      0.3048: [foot, feet, ft, 英尺, 呎]
      0.0254: [inch, 英寸, 吋]
      0.9144: [yard, 码]
      1000: [km, kilometre, kilometer, 公里, 千米]
      1609: [mile, 英里]
  angle:
    min: 1
    max: 720
    unit_optional_from: 10
    say: {en: "{} degrees", zh: "{}度"}
    units:
      1: [degree, deg, °, 度]
      360: [圈, 个圈]
    amounts:
      90: ["[a] quarter [of a] (turn|circle)", a right angle, 四分之一圈]
      180: ["[a] half [a] (turn|circle)"]
      360: ["[a|one] (full|whole|complete) (turn|circle)"]

intents:
  pick:
    slots:
      object: {takes: object, required: true}
    say: {en: "pick up {object}", zh: "拿起{object}", yue: "攞起{object}"}
    examples:
      - (pick|lift|take|scoop|snatch|snap|hold|raise|gather|grab|get) up [{object}]
      - (pick|lift|take|scoop|snatch|hold|raise|hoist) {object} up
      - (pick|pickup|grab|take|lift|get|grasp|grip|hold|fetch|collect|retrieve|seize|snatch|snag|nab|raise|clutch|catch|hoist|carry|pluck) {object}
      - (take|get|grab|catch) [a] (hold of|grip on) {object}
      - (hold on to|hold onto|get your (hands|hand) on|reach for|close your (hand|gripper) (on|around)) {object}
      - (take|get|fish|lift) (out {object}|{object} out)
      - (i want|i need|i'd like|let's have) {object} (up|picked up|lifted|in your hand)
      - (拿|抓|捡|拾|取|举|提|抬|夹|握|拣|端|捧|捏|拎) (起|起来|住|着|出|出来|上|好|紧) [{object}]
      - (拿|抓|捡|拾|取|夹|握|抓取|拿取|拾取|夹取|捡取) [下] [{object}]
      - (拿|抓|捡|举|提|拾) (起|出) {object} 来
      - (攞|拎|执|揸|搦|拈|捉|拿) [返] [起|住|起嚟|实|起身|出嚟|起返] [{object}]
      - (攞|拎|执|拿) 起 {object} 嚟
    extras:
      - go|go and|come and|reach (out|over|down) and|(in|with|into) [your] (hand|hands|gripper)|use your (hand|gripper) [to]|there|here|tight|tightly
      - (from|off|off of|on|in|inside|out of|under|on top of|from (inside|in|on|the top of)|<near>) ({place}|{object})|(from|off) the (floor|ground)
      - "[从|在|喺|由] {place} <上>|(从|喺|由) {place}|(在|到|喺|上) (手里|手上|手中|手)|用手|伸手|用你的手|给|佢"
      - (from|off|out of) (it|there)

  place:
    slots:
      object: {takes: object, implied: true}
      target: {takes: [table, drawer, object]}
    say:
      en: [put it down, "put down {object}", "put it on {target}", "put {object} on {target}", "put it in {target=drawer}", "put {object} in {target=drawer}"]
      zh: [放下, "放下{object}", "放到{target}上", "把{object}放到{target}上", "放进{target=drawer}", "把{object}放进{target=drawer}"]
      yue: [放低, "放低{object}", "放喺{target}上面", "將{object}放喺{target}上面", "放入{target=drawer}", "將{object}放入{target=drawer}"]
    examples:
      - (put|set|lay|place) down [{object}]
      - (put|set|lay|place|drop|pop|lower) {object} [back] down
      - (drop|release|lower|let go of|let go|place) {object}
      - (let go|release|drop)
      - let {object} go|down {object} goes|down with {object}
      - (put|set|place|lay) (down|back|away) {object} (on|onto|in|into|on top of) {target}
      - (put|place|set|lay|drop|leave|rest|stack|stick|pop|position|deposit|stand|sit|lower|pile|balance|store|stow|slip|insert|tuck|hide|release|plonk|plop|perch|tidy|pack|stash|park) [{object}] [down|back|away|over|up|right|back down|upright|flat] (on|onto|on to|upon|atop|over|on top of|on the top of|in|into|in to|inside|inside of) {target}
      - (into|onto) {target} (with|goes) {object}
      - (put|place|set) {object} [back] (to|at|above|up|up to|top of) {target}
      - (put|place) {object} {target} [inside|top|up|on top]
      - (move|take|bring|carry|transfer|return|deliver|shift|get) {object} [(from|off|out of) the (table|desk|drawer|floor)] [over|back|across] (to|onto|on to|into|on top of|on|in) {target}
      - (on|onto|in|into|on top of) {target} (put|place|set) {object}|(put|place|set) (on|onto|in|into|on top of) {target} {object}
      - (make|build) a tower (with|by putting) {object} (on|on top of) {target}
      - find (a (spot|place|home)|room|space) (on|in) {target} for {object}
      - (i want|i need|i'd like|i would like|let's have|can i have|(i'd like|i want) to see) {object} [put|placed|to be|to go|sitting|back|stacked|put away] (on|in|inside|on top of) {target}
      - "{object} (goes|should go|needs to go|can go|has to go|needs (putting|to be put) [away]) [back] (on|in|into|on top of) {target}"
      - "{object} (on|onto|into|in|on top of) {target} please"
      - (放下|放下来|放下去|放开|松开|放低|摆低|放落|放好|放置|搁下|放返低|摆返低|放低返|放落嚟|撂下) [{object}]
      - (松手|放手)
      - (放|摆|搁|叠|放置|摆放|堆|摞|塞|装|收|丢|垒|收拾|放好|收好|收埋|执|藏|归|搭|撂|垫|存|安放|插|立|竖|压|架|扣|放低|摆低|放下) [返|翻] (在|到|进|入|回|回到|于|至|喺|落|去|上|落去|入去|上去|进去|返|返去|返入|返落|返喺) {target} [<上>] [去]
      - (放|摆|搁|叠|撂|塞|收) {target} <上> [去]
      - (拿|移|搬|送|带|挪|移动|攞|拎) (到|去|进|回|入|上|过去) {target} [<上>|那里|那边] [去]
      - (放|摆|放置|放下|放低|摆低|叠|收|塞) [返|埋] {object} (在|到|进|入|于|喺|落|去|上|落去|入去|上去) {target} [<上>]
      - (拿|移|搬|移动|攞|拎) {object} (到|去|入|上) {target} [<上>]
      - "[在|往|喺] {target} <上> (放|摆|叠|放上|放下|放入|叠上) {object}"
    extras: [给, 佢, "从 {place} [<上>]"]
    variants:
      - refers: target
        examples:
          - (put|place|pop|drop|slip|stick|stack|set) {object} [back] (in|inside|on top)
          - (放|摆|塞|装|收|叠|摞) [返] (进去|入去|上去|进来|里面|入面|上面) [{object}]
          - (放|摆|塞|叠) [返] {object} (进去|入去|上去)

  go_to:
    slots:
      target: {takes: [place, object], required: true}
    say: {en: "go to {target}", zh: "走到{target}那里", yue: "行去{target}度"}
    examples:
      - (go|walk|move|come|head|drive|travel|roll|proceed|navigate|return|step|get|run|hurry|wander|stroll|advance|scoot|pop|nip|trundle|trot|mosey|amble|saunter|dash|rush|glide|shuffle|cruise|toddle|skedaddle|relocate|cross|march|wheel|report) [over|up|back|across|straight|right|on over|along|off|closer|close|next|back over|on back|all the way|on|across the (room|classroom)] (to|towards|toward) {target}
      - (go|walk|move|come|head) [over] to where {target} is
      - (go|walk|come|head|return|goto) [back|on] {target}
      - (go|walk|move|come|get) [over] (near|beside|by|nearer|nearer to|at|in front of|to the front of|near to) {target}
      - (get|move|drive|run|roll) [back] home
      - (make|find) your way [over|back|across] [to|towards] {target}
      - make a move (to|towards) {target}
      - (head|make|make a beeline) for {target}
      - (approach|visit|reach|return back to) {target}
      - (take|get|bring|move|wheel|roll) yourself [over|back] to {target}
      - "[go|come] [over] [and] (stand|wait) [over] (by|at|near|beside|next to|in front of|close to) {target}"
      - (position|park|place|put|station) yourself (by|at|near|beside|next to|in front of) {target}
      - take (your|a|up your) (place|position|spot) (by|at|near|beside|next to|in front of) {target}
      - (meet|join) (me|us) [over] (at|by) {target}
      - (i want|i need|i'd like|we need|we want|i would like) you [over|back|standing] (at|by|near|next to|beside|in front of) {target}
      - (back|over|off|off you go|back you go) to {target}|back {target} [you go]
      - "{target} (go|you go)"
      - (走|移动|移|开|跑|来|回|过|行|挪|前进|移步|导航|过去|过来|走过去|行过|走过来|行过去|行出|行过嚟|行返|行返过) (到|去|向|至|回|近|回到|嚟) {target}
      - (去|到|回|来|前往|返回|靠近|接近|回去|回来|过去|过来|返|返去|返到|翻去|翻|嚟|过嚟|行埋|行埋去|去返|行返|去到|埋去|埋嚟|过返去|返返|返返去|返回到|靠到|凑近) {target}
      - (往|向|朝|朝着|向着|向住) {target} [那边|那儿|那里|的方向|方向|嗰边] (走|走去|走过去|移动|去|行|行过去|前进|靠近|靠|走走|挪)
      - (站|企) (到|在|去|喺|埋|埋去) {target}
    extras:
      - <那里> [去|来|嚟]|上去|去|来|一趟|站着|站好|站一会儿|边儿|边儿上|边儿去|企住|企一阵|企喺度|企好|等 [<人>]|(迎接|接) [<人>]|(跟|和|同) <人> (一起|一齐)|等着|待命|待着|过来|过去
      - with you|you go|两步|几步|底下|there|here|side|area|(on|in|<near>) ({place}|{object})|from {place}|(从|由) {place} [<那里>]
    variants:
      - sets: {target: home}
        examples: [返埋位, 返位, 归位, 返归, 复位, head back to base, dock yourself]

  open:
    slots:
      target: {takes: drawer, required: true}
    say: {en: "open {target}", zh: "打开{target}", yue: "打開{target}"}
    examples:
      - open [up] [{target}]
      - open {target} (up|wide)
      - (pull|slide|draw|tug|yank|ease|crack) open {target}
      - (pull|slide|get|make|tug|yank|ease|draw|have|let) {target} (open|opened)
      - (i want|i need|i'd like|i would like|we need|(can|could) (i|we) have) {target} [to be] (open|opened)
      - "{target} needs (opening|to be (open|opened))"
      - give {target} a (pull|tug) [to open it]|pull {target} [towards you] to open it
      - (pull|slide|draw) out {target}
      - (pull|slide) {target} out
      - (打开|开|拉开|开启|敞开|开开|掹开|趟开|开返|打开返|拉返开|抽开|弄开|整开|开一开) [{target}]
      - (拉出|拉出来|抽出|抽出来|拉出嚟|掹出嚟|往外拉) [{target}]
      - (开|打开|拉开) 咗 {target} 佢
    extras: [go, go and, <a_bit>, all the way, 嚟, 给, 下, 佢, 来, <一点>]

  close:
    slots:
      target: {takes: drawer, required: true}
    say: {en: "close {target}", zh: "关上{target}", yue: "閂埋{target}"}
    examples:
      - (close|shut) [up] [{target}]
      - (close|shut) {target} (up|tight|back up)
      - (push|slide) (shut|closed) {target}
      - (push|slide|get|make|have|nudge) {target} [back] (shut|closed|close)
      - (i want|i need|i'd like|i would like|we need|(can|could) (i|we) have) {target} [to be] (shut|closed)
      - "{target} needs (closing|shutting|to be (shut|closed))"
      - (push|slide|nudge) {target} (in|back|back in|back into place|to)
      - give {target} a (push|shove|nudge) (to (close|shut) it|shut|closed)
      - (push|slide) [back] in {target}
      - (关|关上|关闭|关好|关掉|关起来|关起|关紧|合上|合起来|合好|闭上|掩上|关住|关回去|关严|关一关|合拢|关严实|带上|拉上) [{target}]
      - (推回去|推进去|推上|推回|推返入去|推入去|推返埋|推埋|推返入|推好|推严|推返|推回原位|推返原位) [{target}]
      - (闩|关|冚|掩|闩返|关返|闩翻) [埋|好|上|实|返|好返] [{target}]
      - (闩|关) [返] 咗 {target} 佢
      - 把 {target} (关|关上|合上) 了 吧
    extras: [go, go and, behind you, all the way, 给, 下, 佢, 随手]

  point_at:
    slots:
      target: {takes: [place, object], required: true}
    say: {en: "point at {target}", zh: "指向{target}", yue: "指住{target}"}
    examples:
      - point [over|straight|right] [at|to|towards|toward|out|in the direction of|on] {target}
      - point
      - point {target} out|point <people> (to|towards) {target}
      - (point|aim|stick|direct) [out] [your|a] (finger|hand|arm) [out|straight|right] (at|to|towards|toward) {target}
      - use your (finger|hand|arm) [to] (point at|point to|point|show <people>|show|indicate) {target}
      - (indicate|finger point|(gesture|motion|signal) (at|to|towards|toward)) {target}
      - (show <people>|point out|point to|indicate) (where|which one|which) ({target} is|is {target})
      - show <people> {target}
      - (指|指向|指着|指出|指指|指一指|指住|指下|指实|指去|指返|指到) [{target}]
      - (指|指出|指一指|指指) [(给|俾|畀) <人> (看|看看|睇|睇下)] ({target} (在哪|在哪里|在哪儿|的位置|喺边|喺边度)|(哪个|哪一个|哪块|边个|边嚿|边粒) (是|系) {target})
      - 指 (给|俾|畀) <人> (看|看看|睇|睇下) {target}
      - ({target} (在哪|在哪里|在哪儿|喺边|喺边度)|(哪个|哪一个|哪块|边个|边嚿|边粒) (是|系) {target}) [呢] [你] (指|指指|指一指|指出来|指出嚟)
      - (where is|where's|which one is|which is|which way is) {target} [can you] (point [at it|to it|it out]|show <people>)
      - (朝|向|往|对着) {target} [那边|嗰边|的方向] (指|指指|指一指)
    extras:
      - use your (finger|hand|arm) (to|and)|with [your] (finger|hand|arm)|by pointing [at it|to it]|(to|for) <people>|there|(on|in|under|<near>) ({place}|{object})
      - 用 [你的|你只|只] (手|手指)|伸手|伸出 (手|手指)|的方向|那边|嗰边|出来|出嚟|(给|俾|畀) <人>|给|拿手

  look_at:
    slots:
      target: {takes: [place, object], required: true}
    say: {en: "look at {target}", zh: "看着{target}", yue: "望住{target}"}
    examples:
      - (look|glance|gaze|stare|peek|peer) [over|up|down|straight|back|across|right] (at|towards|toward|to|on|in the direction of) {target}
      - (look [out|out of]|watch|face|observe|view|eye) {target}
      - look
      - (take|have) a [<nice>|close|closer|good long|long|careful] (look|glance|peek) [over] (at|towards|out of) {target}
      - give {target} a [<nice>] (look|glance)
      - (turn|move|point|direct|cast|swing|shift|bring|aim|swivel) [your] (head|eyes|eye|gaze|face|attention|camera) [over|round] (to|towards|toward|at|on) {target}
      - (turn|face) (to|towards|toward) {target}
      - turn [your head] (to|and) (face|look at|(have|take) a look at) {target}
      - (keep|fix|put|focus|set|get) [your] (eyes|gaze|eye|attention) on {target}
      - ([all] eyes on|focus on|check out|pay attention to) {target}
      - (看|看看|看着|看向|看一看|看一眼|看下|望|望向|望着|望望|瞧|瞧瞧|瞧一瞧|瞅|瞅瞅|瞅一眼|瞄|注视|注视着|盯着|盯住|观察|面向|面对|面朝|朝向|看住|注意看|瞄一眼) [{target}]
      - (望住|睇|睇住|睇下|望下|望实|睇实|望一望|睇一睇|望去|望过去|对住|望返|望返去|睇返|昅住) [{target}]
      - (朝|向|往|朝着|对着|向住) {target} [那边|那儿|那里|的方向|方向|嗰边] (看|看看|看一看|望|望望|望一望|看过去|望过去|睇|瞧|瞧瞧|瞧一瞧|瞅瞅)
      - "[把|将] [你的|个|对] (头|脸|视线|目光|眼睛|眼|注意力) (转向|转到|转去|拧向|拧去|移到|移向|对准|投向|放在|放到) {target} [上]"
    extras:
      - there|(on|in|under|<near>) ({place}|{object})
      - 转头|抬头|低头|扭头|回头|转过头|转过头去|把 (头|脸) 转过去|转过头来|拧转头|拧头|眼睛|对眼|用眼睛|眼|那边|嗰边|一眼|仔细|认真|留心|注意|专心

  move:
    slots:
      direction: {takes: heading, required: true, pronouns: false}
      distance_m: {takes: distance, anywhere: true}
    say:
      en: [move, "move {distance_m}", "move {direction}", "move {direction} {distance_m}"]
      zh: [走, "走{distance_m}", "向{direction}走", "向{direction}走{distance_m}"]
      yue: [行, "行{distance_m}", "向{direction}行", "向{direction}行{distance_m}"]
    examples:
      - (move|go|walk|step|drive|roll|come|head|scoot|inch|edge|shuffle|travel|proceed|creep|shift|slide|nudge|ease|scooch|continue|march|jog) [yourself] [straight|to|towards] {direction}
      - (take|make) a [<nice>|few|couple of] (step|steps) [to] {direction}
      - (move|go|walk|drive) in (a|the) {direction} direction
      - (move|walk|drive)
      - "{direction} (move|go|walk)"
      - "[向|往|朝|朝着] {direction} (走|移动|移|挪|行|开|走走|挪挪|挪一挪|靠|靠靠|直走|直行|迈|来|挪动|凑|让|让让|让一让|站|走一走|郁)"
      - (行|走|移|企|郁|移动) [返|埋] [向|去] {direction}
      - (向|往) {direction}|{direction} (啲|少少)
      - (走|移动|行)
    extras:
      - by|for|about|around|roughly|exactly|approximately|or so|another|<a_bit>|(a|one) [small|little] step|a (few|couple of) [small|little] steps|some|more|further|a distance of|in a straight line
      - <一点>|一步|一小步|几步|两步|大约|大概|差不多|左右|约|多|下|远|的距离|个|继续|笔直|到
    variants:
      - sets: {direction: forward}
        examples:
          - advance|forward|forwards|straight (ahead|on)|go in front|(keep|carry on) (going|moving|walking) (forward|straight|ahead)|fwd|(come|step|move|get|edge|inch) (closer|nearer)|(shuffle|scoot) up
          - 前进|前行|前移|直走|直行|上前|(向|往|朝) 前进|一直走|一直行|行前|踏前|靠前|(靠|走|行|站) 近
      - sets: {direction: backward}
        examples:
          - back up|reverse|retreat|(get|pull|stand) back|(step|move) away|back off|back away|backward|backwards|back {distance_m}|back <a_bit>|back it up|backup|back yourself up
          - 后退|退后|倒退|退|倒车|后移|后撤|退开|退回去|退回来|倒回去|退退|(向|往|朝) 后 (退|倒|退退|退一退|褪|撤)|往回 (走|退)|褪后|褪|褪返后|褪开|倒后|倒后行|退返后|倒着走|靠后

  turn:
    slots:
      direction: {takes: [side, about], required: true, pronouns: false}
      angle_deg: {takes: angle, anywhere: true}
    say:
      en: [turn, "turn {angle_deg}", "turn {direction}", "turn {direction} {angle_deg}"]
      zh: [转, "转{angle_deg}", "向{direction}转", "向{direction}转{angle_deg}"]
    examples:
      - (turn|rotate|spin|pivot|swivel|swing|veer|wheel|twist|whirl|twirl|bear|nudge|adjust) [round|around] [to|towards|on|to face] [the|your] {direction}
      - (turn|rotate)
      - "{direction} {angle_deg}"
      - face [to] [the|your] {direction}
      - (make|take|do|hang) a [sharp|quick|slight|little|small] {direction} [hand] [turn|rotation]
      - (make|take|do|give me) a (turn|rotation) [to] [the|your] {direction}
      - (make|take|do) [a] {angle_deg} [turn|rotation] [to] [the|your] {direction}
      - "{direction} turn"
      - "[向|往|朝] [你的|你] {direction} (转|拐|转弯|转身|旋转|转动|转转|转一转|拐弯|转过去|转过来|拧|转个身|转个弯|转过身|转过身去|转向|微调|调)"
      - (转|拧|转身|旋转|拧转|转过|转返) [向|去|到|往] [你的|你] {direction}
      - (转|旋转|转弯)
    extras:
      - by|through|for|about|roughly|exactly|another|or so|<a_bit>|more|yourself|[your] [whole] body|on the spot|in place|where you are|here
      - <一点>|大约|大概|左右|原地|身体|身子|把身体|把身子|个身|将个身|下|个|多|方向
    variants:
      - sets: {direction: left}
        examples: ["go [to] [the|your] left"]
      - sets: {direction: right}
        examples: ["go [to] [the|your] right"]
      - sets: {direction: around}
        examples:
          - (turn|face|spin) [around|round] [to face|and face] [the] (other|opposite) (way|direction) [around|round]
          - about (turn|face)|(make|do) (a u turn|an about (turn|face))|u turn|turn (back|backward|backwards|about|right around|right round|back around|all the way (around|round))|turn your back [(to|on) <people>]
          - face (backwards|away [from <people>]|behind you)
          - 转身|转个身|转过身|转过身去|转过身来|转过去|转过来|转回来|掉头|调头|掉个头|调个头|掉转头|调转头|拧转身|拧转面|拧转背|转返转头|背过身去|背过去|背过身|背对 [着] <人>|调转身|把身 (子|体) 转 (过去|过来)|转去后面

  gesture:
    slots:
      name: {takes: gesture, required: true, pronouns: false}
    say: {en: [make a gesture, "{name}"], zh: [做个动作, "{name}"]}
    extras:
      - (to|at) <people>|<a_bit>|a (few|couple of) times
      - (跟|给|为|俾|向) 某 [某] [某]|同 阿 somebody|for somebody 某
      - (向|跟|和|对|给|同|朝|为|俾|畀|对着|对住|冲) <人>|下|两下|几下
    variants:
      - sets: {name: wave}
        examples:
          - wave [with] [your] [hand|hands|arm]
          - wave [<people>] (hello|hi|goodbye|bye|bye bye|good bye|back|off)
          - (give [<people>]|do|make|have|get|see|how about|i'd like|i want|can i (have|get)) a [<nice>] wave [hello|goodbye]
          - (say (hello|hi|goodbye|bye|bye bye)|(greet|welcome) <people>) (with (a wave|your hand)|by waving)
          - (挥|招|摆|扬|摇) [一|个] [挥|招|摆|扬|摇] [你的|只|你只] 手 [打招呼|打个招呼|问好|问个好|告别|道别|再见|(说|讲) [声] (再见|拜拜|你好)|say [个|声] (bye|hi|hello|byebye|bye bye)]
          - 打 [个|声] 招呼
      - sets: {name: nod}
        examples:
          - nod [with] [your] [head] [yes|in agreement|up and down]
          - (give [<people>]|do|make|have|get|see) a [<nice>] nod [of (your|the) head]
          - give your head a nod
          - (say yes|agree|show [<people>] [that] you (agree|understand)) (with (your head|a nod)|by nodding)
          - (move|shake|bob) your head up and down|bob your head
          - (点|岌|揼|磕) [一|个] [点|岌] [你的|个] 头 [示意]|(点点|点个|点一下) 头表示 (同意|赞同)
      - sets: {name: shake_head}
        examples:
          - (shake|wag) [your] head [no|from side to side|side to side|to say no]
          - (give [<people>]|do|make) a [<nice>] (head shake|headshake|shake of (your|the) head)
          - give your head a [<nice>] shake
          - (say no|disagree|show [<people>] [that] you disagree) (with your head|by shaking your head)
          - (move|turn) your head [from] side to side
          - (摇|拧|晃) [一|个] [摇|拧|晃] [你的|个] (头|脑袋)|把 (头|脑袋) 摇 [一] 摇|(摇摇|摇个|摇一下) 头表示 (不同意|反对)
      - sets: {name: bow}
        examples:
          - bow [down|your head|deeply|low]
          - (take|give [<people>]|do|make|have|see|(end|finish) with|[it's] time for) (a|your) [<nice>] bow
          - (thank|greet) <people> with a bow|bend (at|from) the waist [and bow]
          - "[深深] 鞠 [一个|个|一|返个] [鞠] 躬 [致谢|致意|谢幕]|(行|敬) [个] 鞠躬礼|行 [个] 礼|弯腰 [行礼|鞠躬|鞠个躬]|弯 [个] [弯] 腰"
      - sets: {name: clap}
        examples:
          - clap [with] [your|those] [hands|hand] [together]|[a] (big|loud) clap
          - applaud [<people>]|applause
          - (give [<people>]|do|make|have|hear|get) (a [<nice>] (clap|round of applause)|[some|an] applause)
          - give <people> a (big|huge|warm) hand|give it up for <people>|let's hear it for <people>
          - "[a] [<nice>] round of applause|put your hands together"
          - (拍|鼓) [一|个] [拍|鼓] [你的|个] (手|掌|手掌|巴掌|手仔)|(来|给|俾|畀|嚟) [<人>] [点|啲|一点|些|点儿|个] [热烈的] 掌声 [<人>]|掌声鼓励
      - examples:
          - (raise|lift|elevate) [up] {name} [of yours] [up] [high|in the air|up high|(above|over) your head]
          - (put|pop|hold|stick|get|throw|reach|stretch|bring|see|have|show me) {name} [of yours] (up|high|in the air|up in the air|up high|raised)
          - (put|hold|stick|throw) up {name}
          - "{name} (up|in the air|raise)|up [with] {name}"
          - (i want|i'd like|i want to see|i'd like to see|(can|let) (i|me|we|us) see) {name} (up|raised|in the air|up in the air)
          - (举|抬|递|升|竖) [一举|举] [起|高|起来|返] {name} [来|嚟]
          - "[把|将] {name} (举|抬|递) (起|高|高啲|高点|起来|起嚟|高高|上去|一举|得高高的)"
      - sets: {name: [raise_left_hand, raise_right_hand]}
        examples:
          - (raise|lift [up]|put up|hold up) [your|a|one] (hand|arm)
          - "[put [your]] hand up"
          - (举|抬) [起|高|个] [你的|只|一只] 手|把手 (举|抬) 起来

  stop:
    moves: false
    say: {en: stop, zh: 停下, yue: 停低}
    examples:
      - stop|halt|freeze|pause|abort|emergency stop|e stop|brake|brakes|cease|(all|everything) stop
      - (stop|halt|freeze|quit|cease) (it|that|there|right there|here|everything|moving|walking|turning|talking|what you're doing|what you are doing|whatever you're doing|where you are|right where you are|all (motion|movement)|dead|in your tracks)
      - (hold|stand|stay|keep|be) still|hold (it|everything|your position|position|your horses)|stay [right|exactly] (there|put|where you are)|hold (it|everything) [right] there
      - (don't|do not) (move [a muscle|an inch|any further|any more]|go any (further|farther)|take another step)|no (further|more moving)|that's far enough|come to a (stop|halt|standstill)|cut it out|hit the brakes|knock it off
      - 停|停下|停下来|停止|停住|停一停|暂停|站住|住手|打住|急停|紧急停止|刹车|停止 [所有|一切] (移动|动作|运动)|定住|停在 (那里|原地|那儿)|立定
      - (别|不要|不许|不准) [再] [乱] 动 [了]|(站着|站在那里|站在那儿|原地|站在原地|待在原地|站那儿|待着) (别动|不要动|不动)|别 [再] 走了
      - 停低|停手|停落嚟|停一阵|停返|咪郁|唔好 [再] 郁|唔准郁|企定|企定定|企喺度 [唔好郁|咪郁]|收手
    variants:
      - indirect:
          - (whoa|woah) [there]|enough|that's enough|hold (on|up)|hang on|wait [a (moment|second|sec|minute)]
          - 够了|等等|等一等|等一下|咪住|等阵|够啦|够喇

  lesson:
    moves: false
    slots:
      action: {takes: lesson_action, required: true}
    say: {en: "{action}", zh: "{action}"}
    variants:
      - sets: {action: start}
        examples:
          - (start|begin|open|do|have|kick off|get started (with|on)|get going with|get on with|launch|take) <lesson>
          - get <lesson> (started|going|under way|underway)|get (started|going)|start|begin
          - (start|begin) [to] (learning|studying|teaching|teaching me|practising|practicing|learn|study) [english]
          - teach (me|us) [some] [english]|let's (learn|study)
          - (practise|practice|learn|study|do) [some|our|my|a bit of|a little] english [practice] [together|with me]
          - ((i|we) (want|would like|need|wanna)|i'd like|we'd like) [to] (learn|study|practise|practice) [some|my] english
          - (i'd like|i'd love|i want|i would like|we want|give me|can i|may i) [[to] (start|have|begin)] <lesson>
          - "[it's] time for (<lesson>|english|some english)|(lesson|class) (start|begin|time)|(fire up|crack on with|jump into|dive into|go on with) <lesson>"
          - 开始 [今天的|今日嘅|今日|我们的] [上] (<课>|学习|练习|学英语|学英文|练英语|练英文)|开始
          - 上 [英语|英文] (课|堂) 吧|上 [一节|一堂|节|堂] (英语|英文) (课|堂)|开课|[今天的] (<课>|上课|上堂) [可以] 开始 [了]|(教|带|陪) (我|我们|我哋) [学|说|讲|练] [点|啲] (英语|英文)
          - "[我 (想|要)] [开始] (学|学学|学一学|学习|练|练习|练练|练一练) [点|啲] (英语|英文)|我 (想|要) [开始] 上 <课>"
        indirect:
          - (i'm|i am|we're|we are) [all] ready (for (<lesson>|english)|to (learn|start|begin|study) [english|<lesson>])
          - 上 (课|堂) [了]
      - sets: {action: end}
        examples:
          - (end|finish|stop|quit|exit|close|wrap up|finish up) <lesson> [here|there]
          - (i want|i'd like|i would like|can i|may i|i have|i need|i must|we have|we need) [to] (end|finish|stop|quit|leave) <lesson>|be (done|finished) with <lesson>|(knock off|finish|stop) for the day|(finish|end) [up] (here|now)
          - call it a day|(finish|stop|end|leave it|wrap up|wrap it up) [here|there] for today|(finish|end|wrap (it|things) up) here|wrap (it|things) up|wrap up|bring <lesson> to (an end|a close)
          - "[the] (lesson|class) (over|end|finish|dismissed)|no more (lesson|lessons|english)"
          - (结束|停止|退出|完|完结) [今天的|这节|这堂|今日嘅|今日|呢] (<课>|上课|上堂|学习|练习)|[今天的|今日嘅] (<课>|上课|学习) (结束|完)|结束吧
          - 下课吧|(今天|今日) 就 (这样|咁多|咁)|[今天|今日] [的|嘅|呢|这] [<课>] [我们|咱们|我哋] [就] [先] [学|上|练] 到 (这里|这儿|这|呢度|此) [为止|结束]
        indirect:
          - (that's|that is) (all|enough|it) [english|practice] for (today|one day|the day)|(we're|we are|i'm|i am) [all] (done|finished) for (today|the day)|(i've|i have) had enough [english] for today
          - (<lesson>) is (over|finished)|(lesson's|class's) over|(i|we) (don't|do not) want to (study|learn|practise|practice|continue) [english] (any more|anymore)|enough (studying|english|lesson|practice|learning) for (today|now)|that (will|should) do for today|that'll do for today
          - 下课 [了]|落堂|收工|[我] 不想 [再] (学|上课|上) 了|[我] 唔想 [再] (学|上堂)|[今天|今日] (不|唔) (学|上) (了|喇|啦)
        extras: [for today, today, 今天, 今日]
      - sets: {action: repeat}
        examples:
          - repeat [that|it|this|yourself|after you|(the|that|this) [last] <question>|what you [just] said|(the|that) last bit]
          - (say|read|play|ask|speak|tell me|go over|run through) [that|it|this|(the|that|this) [last] (<question>|bit)] [out] (again|once more|once again|one more time|more one time)
          - ((can|could|may) i|let me|i want to|i'd like to|i need to) hear (that|it|the <question>) (again|once more|one more time)|run that (by|past) me again
          - what was (the|that) <question> [again]|(give me|(can|could) i have) (that|it|(the|that) <question>) (again|once more|one more time)
          - again say|pardon [me]|come again|one more time|once more|again please|what did you [just] say|i beg your pardon|what was that|say what
          - (再|重新|重) [给我|同我] (说|讲|读|念|来|嚟|播|问|放) [多|过] (一遍|一次|一回|次|一下)|重复 [多] [一遍|一次] [问题|题目|那句话]|(讲|读) (多|过) [一] (次|遍)|再说说|重说|再 (讲|读|嚟) 过
          - 你 [刚才|刚刚|头先] (说|讲) [的|咗] (什么|啥|乜|咩|乜嘢) [话]
        indirect:
          - "[i] (didn't|did not|couldn't|can't|no|not) [quite] (hear|catch|get) [that|you|it|what you said|clearly|clear]|i missed (that|it|what you said)"
          - "[我] [刚才|头先] (没听清|没听清楚|没听见|没听到|听不清|听不清楚|听唔清|听唔清楚|听唔到)"
        extras: ["[把|将] (刚才|刚刚|头先|啱啱|上一) [的|那|嗰] [句|句话|话|个问题|题]", "(i|me) (no|not|don't) understand", 能, 可以, 能不能, 可唔可以]
      - sets: {action: slower}
        examples:
          - (speak|talk|say (it|that)|read [it|that]|say|go|take it) (slower|more slowly|slowly|slow|more slow|more slower)
          - (speak|talk) (at a slower (pace|speed)|less quickly)|(ease up on|reduce|lower) (the|your) (speed|pace)
          - slow (down|it down|your speech [down])|slower|more slowly|slowly <a_bit>|not so (fast|quickly)|(don't|do not) (speak|talk|go) (so|too) (fast|quickly)|slow
          - (说|讲|读|念|说话|讲嘢|讲话) [得] [再] 慢 [<一点>]|[放] 慢 <一点> [说|讲|读]|(慢慢|悠着点) (说|讲|读)
          - (放慢|减慢|降低) [<一点>] (语速|速度)|(语速|速度) [放] 慢 [<一点>]|(别|不要|唔好) (说|讲|读) [得] (那么|这么|太|咁) 快
        indirect:
          - "[you're|you are|that's|that is|that was|it's|it is|you] [speaking|talking|going|speak|talk|say|reading] [way|much|far|<a_bit>] (too|so|very) (fast|quickly|quick) [for me to (follow|understand|keep up)]"
          - i (can't|cannot) (follow|keep up|understand) (when|if) you (talk|speak) (so|that|this) (fast|quickly)
          - "[你] [说|讲|读|念|说话|讲嘢|语速] [得|的] (太|好|咁|有点|有啲) 快 [了]|[你] (说|讲) 得快得滞"
        extras: [<a_bit>, much, 能, 可以, 能不能, 可不可以, 可唔可以]
      - sets: {action: skip}
        examples:
          - (skip|skip over|pass on) [it|this|that|(this|that|the) <question>|ahead]|pass [this <question>]
          - (i want|i'd like|can i|may i|i'll|i) [to] (skip|pass [on]) [it|this|that|(this|that) <question>]
          - "[(go|go on|move on|move|skip|jump|on|skip ahead) to|do|try|give me|have|bring on] [the] next <question>|(go|go on|move on) to (the next|another [<question>])|(leave|jump over|forget) this <question>|next|move on|move along"
          - (give me|try|do|(can|could) i (have|try|get)|i want|i'd rather (do|have|try)|change [to]) (another|a different|a new) <question>|change [the] question
          - (跳过|略过|跳|飞|skip) [咗] [这|这个|这一|这道|呢|呢一|呢条|呢个] [题|问题|题目|句|条] [佢]|(这|这道|这一|呢|呢条|呢一) (题|个|条) (跳过|略过|过|唔做|(skip|飞|跳) [咗] [佢])
          - "[做|来|到|去|进入|跳到|跳去|换|看|问] 下 [一] (题|个|道题|道|句|条|个问题|条题|个词|道题目|个题)|(换|转) [一|过] (题|个|个题|道题|个问题|条|第二题|个题目|道)"
      - sets: {action: hint}
        examples:
          - (give [me|us]|i need|i want|i'd like|(can|could|may) i (have|get)|i could [really] (use|do with)|drop [me]|throw me|have|got|do you have|have you got|is there) [a|some|another|one|any] [little|small|tiny|bit of] (hint|clue|tip|tips|hints|clues|help|nudge|pointer) [with this [<question>]]
          - "[a|any] [little|small] (hint|clue|hints|clues)|help me [out] [here|with this [<question>]|with a (hint|clue)]|hint me|help me a (bit|little)|(a little|some|a bit of) help|(point|nudge|steer) me in the right direction"
          - (给|俾|畀|比|来|嚟) [我|我们|我哋] [一个|个|<一点>] [小] (提示|贴士|线索|思路|启发|tips|hint|hints) [我|嚟]|(提示|提醒|提) [下] [我] [<一点>] [第一个字母]|我 (需要|想要|要) [一个|个|<一点>] (提示|贴士|线索)
          - 有 [没有|冇] [什么|咩] (提示|贴士|线索) [吗]
        indirect:
          - (i'm|i am) [really|completely|totally|<a_bit>] stuck [on this [<question>]]|i (don't|do not) know the answer
        extras: [下]

# What recognisers and learners write for a word.
sounds_like:
  red: [read, rad, led]
  blue: [blew, bleu]
  cube: [cub, queue, coop]
  board: [bored, bord]
  drawer: [draw, drawers]
  left: [lift, leaf]
  拿起: [那起]
  right: [write, rite, wright]
  close: [clothes]
  pick: [peak, peek, pic]
  wave: [waive]
  bow: [bough]
  turn: [tern]
  window: [widow]
  forward: [foreword]
  闩: [栓, 删]
  关: [官]
  拎: [ling]
  攞: [罗, lor, law]
  左转: [做转, 坐转]
  向左: [向做, 向坐]
  往左: [往做, 往坐]
  右转: [又转, 有转]
  向右: [向又, 向有]
  窗边: [创边]
  door: [dor, doar]
  nod: [nord, node]
  clap: [clab]
  head: [had]
  raise: [rise, rays, race]
  look: [luck, luk]
  stop: [stob, stap]
  metre: [mitre, miter]
  lesson: [lessen]

# Alone, these often mean something else, so the robot asks first.
idioms:
  - go ahead|go right (now|away|ahead)|come back|back then

# Requests that the robot cannot carry out. They are refused by name, never taken for a neighbour.
unsupported:
  - throw|toss|kick|hit|punch|break|smash|eat|drink|cook|wash|clean|wipe|erase|paint|draw|write|cut|burn|lock|unlock|knock|slam
  - (give|bring|hand|pass) ((me|us) the|(it|that|this) to)|tidy (the|this|my)|jump|fly|climb|swim|dance|sing|sit|lie down|crawl|hug|play|buy|call|(turn|switch) (on|off)|follow
  - 床|船|滚|倒立|摔|撕|推倒|砍|揍|扔|抛|踢|砸|打破|打碎|吃|喝|洗|擦|画|写|切|剪|烧|锁|敲|跳|飞|爬|游泳|唱|坐|躺|买|掟|食|饮|抹
