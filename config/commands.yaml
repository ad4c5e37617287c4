# What the robot can be asked to do. docs/commands.md explains the format.
# Notation: (one|other), [optional], {slot}. Write Chinese in either script; both are matched.
# Courtesies, numbers, negation and the words between steps are in language.yaml.

robot_names: [robot, tutorbot, tutor bot, mr robot, 机器人, 机械人, 小机器人]
fillers:
  - slowly|carefully|gently|nicely|politely|softly|fast
  - 慢慢|慢慢地|小心|小心地|小心点|轻轻|轻轻地|慢慢咁|小心啲|轻轻咁|轻力啲
remarks:
  - "{place} is [still|wide] (open|closed|shut)"
  - (someone|somebody) is (at the door|knocking)
  - "{place} [还|仲] (开着|关着|开住|闩住|没关|未闩) [呢]"

adjectives:
  red: ["[(that|which) is|that's|in|with] red [colour|color|coloured|colored]", "红 [色|颜色]"]
  blue: ["[(that|which) is|that's|in|with] blue [colour|color|coloured|colored]", "蓝 [色|颜色]"]
nouns:
  cube:
    - block|box|brick|square|square (block|one)|cube block
    - 方块|方块儿|立方体|正方体|方形|正方形|积木|方形积木|方积木|方盒|盒子|方砖|四方块|块
  cylinder: [tube, cylinder block, round (block|one), 圆柱, 圆柱体, 圆筒, 柱子, 圆柱形, 圆柱形积木, 圆柱积木, 柱体, 柱]
  object: [thing, item, toy, 东西, 物体, 物件, 嘢]

kinds:
  object:
    red_cube: {is: [red, cube, object], say: {en: the red cube, zh: 红色方块}}
    blue_cube: {is: [blue, cube, object], say: {en: the blue cube, zh: 蓝色方块}}
    red_cylinder: {is: [red, cylinder, object], say: {en: the red cylinder, zh: 红色圆柱}}
    blue_cylinder: {is: [blue, cylinder, object], say: {en: the blue cylinder, zh: 蓝色圆柱}}
  place:
    table:
      say: {en: the table, zh: 桌子, yue: 張枱}
      words: [desk, tabletop, table top, 桌, 桌面, 课桌, 书桌, 台, 台子, 台面, 枱, 枱面, 书枱]
    drawer:
      say: {en: the drawer, zh: 抽屉, yue: 櫃桶}
      words: [(desk|table) drawer, 柜桶, 柜筒, 抽斗]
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
        - "[your] (home|base|dock|charger|start|home base|(home|start|starting|original|initial) (position|point|place|spot)|charging (station|dock|point))"
        - your (place|spot|position)|where you (started|began|came from|were)
        - 家|原位|原点|原处|原地|起始点|起始位置|初始位置|出发点|充电站|充电桩|充电座|原来的 (位置|地方)|你的位置|屋企|原本 [嘅] (位置|位)|你个位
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
      words: ["left [hand] side", leftward, leftwards, anticlockwise, counterclockwise, (anti|counter) clockwise, 左边, 左面, 左侧, 左方, 左手边, 左便, 逆时针]
    right:
      say: {en: right, zh: 右}
      words: ["right [hand] side", rightward, rightwards, clockwise, 右边, 右面, 右侧, 右方, 右手边, 右便, 顺时针]
  about:
    around: {say: {en: around, zh: 后}, words: [round]}
  gesture:
    wave: {say: {en: wave, zh: 挥手}}
    nod: {say: {en: nod, zh: 点头, yue: 岌頭}}
    shake_head: {say: {en: shake my head, zh: 摇头, yue: 擰頭}}
    bow: {say: {en: bow, zh: 鞠躬}}
    clap: {say: {en: clap, zh: 拍手}}
    raise_left_hand: {say: {en: raise my left hand, zh: 举左手}, words: ["left [hand|arm|one]", "左 [手|边]"]}
    raise_right_hand: {say: {en: raise my right hand, zh: 举右手}, words: ["right [hand|arm|one]", "右 [手|边]"]}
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
    max: 5
    say: {en: "{} metres", zh: "{}米"}
    units:
      1: [m, metre, meter, 米, 公尺]
      0.01: [cm, centimetre, centimeter, 厘米, 公分, 釐米]
      0.001: [mm, millimetre, millimeter, 毫米]
      0.3048: [foot, feet, ft, 英尺, 呎]
      0.0254: [inch, 英寸, 吋]
  angle:
    min: 1
    max: 360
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
      - (pick|lift|take|scoop|snatch|hold|raise) up [{object}]
      - (pick|lift|take|scoop|snatch|hold|raise) {object} up
      - (pick|grab|take|lift|get|grasp|grip|hold|fetch|collect|retrieve|seize|snatch|snag|raise|clutch|catch|hoist) {object}
      - (take|get|grab|catch) [a] hold of {object}
      - (hold on to|hold onto|get your hands on|reach for) {object}
      - (take|get) out {object}
      - (take|get) {object} out
      - (拿|抓|捡|拾|取|举|提|抬|夹|握|拣) (起|起来|住|着|出|出来|上) [{object}]
      - (拿|抓|捡|拾|取|夹|握|抓取|拿取|拾取|夹取|捡取) [{object}]
      - (拿|抓|捡|举|提) 起 {object} 来
      - (攞|拎|执|揸|搦|擸|拈|捉) [起|住|起嚟|实] [{object}]
      - (攞|拎|执|拿) 起 {object} 嚟
    extras:
      - go|go and|reach out and|(in|with|into) [your] (hand|hands|gripper)
      - (from|off|off of|on|in|inside|out of|from (inside|in|on)|(that|which) is (on|in)|that's (on|in)) {place}
      - (from|off) {object}
      - "[从|在|喺|由] {place} (上|里|上面|里面|里边|入面|度|中) [的|嘅]"
      - (从|喺|由) {place}|在手里|在手上|到手里|到手上|喺手|用手|给|下|佢

  place:
    slots:
      object: {takes: object, implied: true}
      target: {takes: [table, drawer, object]}
    say:
      en: [put it down, "put down {object}", "put it at {target}", "put {object} at {target}"]
      zh: [放下, "放下{object}", "放到{target}那里", "把{object}放到{target}那里"]
      yue: [放低, "放低{object}", "放喺{target}度", "將{object}放喺{target}度"]
    examples:
      - (put|set|lay|place) down [{object}]
      - (put|set|lay|place|drop) {object} down
      - (drop|release|lower|let go of|place) {object}
      - (let go|release|drop)
      - let {object} go
      - (put|set|place|lay) down {object} (on|onto|in|into|on top of) {target}
      - (put|place|set|lay|drop|leave|rest|stack|stick|pop|position|deposit|stand|sit|lower|pile|balance|store|stow|keep|slip|insert|tuck|hide|release) [{object}] [down|back|away|over] (on|onto|on to|upon|atop|on top of|in|into|in to|inside|inside of) {target}
      - (put|place|set) {object} [back] (to|at|above) {target}
      - (put|place) {object} {target}
      - (move|take|bring|carry|transfer|return|deliver|shift) {object} [over|back] (to|onto|on to|into|on top of|on|in) {target}
      - (on|in|into|on top of) {target} (put|place) {object}
      - (i want|i need|i'd like|i would like) {object} [put|placed|to be] (on|in|inside|on top of) {target}
      - "{object} (goes|should go|needs to go|belongs) (on|in|into|on top of) {target}"
      - (放下|放下来|放下去|放开|松开|放低|摆低|放落|放好|放置|搁下|放返低|摆返低) [{object}]
      - (松手|放手)
      - (放|摆|搁|叠|放置|堆|摞|塞|装|收|丢) [返|翻] (在|到|进|入|回|回到|于|至|喺|落|去|上|落去|入去|上去|进去) {target} [上|里|上面|里面|上边|里边|上头|里头|中|内|入面|入边|度|嗰度|上高|顶上|上方|的上面|的里面] [去]
      - (放|摆|搁) {target} (上|里|上面|里面|度)
      - (拿|移|搬|送|带|挪|移动|攞|拎) (到|去|进|回|入) {target} [上|里|上面|里面|度|那里|那边] [去]
      - (放|摆|放置|放下|放低|摆低|叠) [返] {object} (在|到|进|入|于|喺|落|去|上|落去|入去|上去) {target} [上|里|上面|里面|中|入面|度|嗰度]
      - (拿|移|搬|移动|攞|拎) {object} (到|去) {target} [上|里|上面|里面|度]
      - "[在|往|喺] {target} (上|里|上面|里面|度|入面) (放|摆|放上|放下|放入) {object}"
    extras: [给, 佢]

  go_to:
    slots:
      target: {takes: [place, object], required: true}
    say: {en: "go to {target}", zh: "走到{target}那里", yue: "行去{target}度"}
    examples:
      - (go|walk|move|come|head|drive|travel|roll|proceed|navigate|return|step|get|run|hurry|wander|stroll|advance|scoot) [over|up|back|across|straight|right|on over|along|off|closer|close|next] (to|towards|toward) {target}
      - (go|walk|come|head|return) [back] {target}
      - (go|walk|move|come|get) [over] (near|beside|by|nearer|nearer to) {target}
      - (get|move|drive) [back] home
      - (make|find) your way [over|back] (to|towards) {target}
      - (head|make) for {target}
      - (approach|visit|reach) {target}
      - (take|get|bring|move) yourself [over|back] to {target}
      - "[go|come] [and] (stand|wait) [over] (by|at|near|beside|next to|in front of|close to) {target}"
      - (position|park|place) yourself (by|at|near|beside|next to|in front of) {target}
      - (meet|join) me (at|by) {target}
      - (i want|i need|i'd like) you [over] (at|by|near|next to) {target}
      - (back|over|off) to {target}
      - (走|移动|移|开|跑|来|回|过|行|挪|前进|移步|导航|过去|过来|走过去|行过) (到|去|向|至|回|近) {target}
      - (去|到|回|来|前往|返回|靠近|接近|过去|过来|返|返去|返到|翻去|翻|嚟|过嚟|行埋|行埋去|去返|行返|行返去|去到|埋去) {target}
      - (往|向|朝|朝着|向着|向住) {target} [那边|的方向|方向|嗰边] (走|走去|走过去|移动|去|行|行过去|前进|靠近)
      - (站|企) (到|在|去|喺) {target}
    extras:
      - (那里|那儿|那边|这里|这边|边|边上|旁|旁边|前|前面|面前|跟前|附近|处|的位置|嗰度|嗰边|度|隔篱|隔离|侧边|的旁边|的前面) [去|来]
      - 去|一趟|站着|企喺度

  open:
    slots:
      target: {takes: [drawer, door, window], required: true}
    say: {en: "open {target}", zh: "打开{target}", yue: "打開{target}"}
    examples:
      - open [up] [{target}]
      - open {target} (up|wide)
      - (pull|push|slide|swing|throw|crack) open {target}
      - (pull|push|slide|swing|get|make|crack) {target} (open|opened)
      - (i want|i need|i'd like|i would like|(can|could) (i|we) have|let's have) {target} (open|opened)
      - pull out {target}
      - (pull|slide) {target} out
      - (打开|开|拉开|推开|开启|敞开|开开|掹开|趟开|开返|打开返) [{target}]
      - (拉出|拉出来|抽出|抽出来|拉出嚟) [{target}]
      - (开|打开) 咗 {target} 佢
    extras: [go, for me, a (bit|little), 给, 下, 佢, 来, 一点]

  close:
    slots:
      target: {takes: [drawer, door, window], required: true}
    say: {en: "close {target}", zh: "关上{target}", yue: "閂{target}"}
    examples:
      - (close|shut) [up] [{target}]
      - (close|shut) {target} (up|tight)
      - (pull|push|slide|swing) (shut|closed) {target}
      - (pull|push|slide|swing|get|make) {target} (shut|closed|close)
      - (i want|i need|i'd like|i would like|(can|could) (i|we) have|let's have) {target} (shut|closed)
      - (push|slide) {target} [back] in
      - push in {target}
      - (关|关上|关闭|关好|关掉|关起来|关起|关紧|合上|合起来|带上|闭上|掩上|关住) [{target}]
      - (推回去|推进去|推上|推回|推返入去|推入去|推返埋) [{target}]
      - (闩|关|冚|掩|闩返|关返) [埋|好|上|实|返] [{target}]
      - (闩|关) 咗 {target} 佢
    extras: [go, behind you, all the way, properly, 给, 下, 佢, 随手]

  point_at:
    slots:
      target: {takes: [place, object], required: true}
    say: {en: "point at {target}", zh: "指向{target}", yue: "指住{target}"}
    examples:
      - point [at|to|towards|toward|out|in the direction of] {target}
      - point
      - point {target} out [to me|to us]
      - (point|aim) [your] (finger|hand|arm) (at|to|towards) {target}
      - use your (finger|hand) to (point at|point to|show me|show) {target}
      - (indicate|gesture (at|to|towards|toward)) {target}
      - show (me|us) where {target} is
      - show (me|us) {target}
      - (指|指向|指着|指出|指指|指一指|指住|指下|指实|指去) [{target}]
      - (指|指出) [给我看] {target} (在哪|在哪里|在哪儿|的位置|喺边|喺边度)
      - (朝|向|往|对着) {target} 指
    extras:
      - with [your] (finger|hand)|by pointing|用手|用手指|用你的手|用只手|伸手|的方向|那边|嗰边|出来

  look_at:
    slots:
      target: {takes: [place, object], required: true}
    say: {en: "look at {target}", zh: "看着{target}", yue: "望住{target}"}
    examples:
      - (look|glance|gaze|stare|peek) [over|up|down|straight|back] (at|towards|toward|to|in the direction of) {target}
      - (look|watch|face|observe|view) {target}
      - look
      - (take|have) a [good|quick|close] (look|glance|peek) at {target}
      - (turn|move|point|direct) [your] (head|eyes|gaze|face|attention|camera) (to|towards|toward|at) {target}
      - (turn|face) (to|towards|toward) {target}
      - turn (to|and) (face|look at) {target}
      - (keep|fix|put|focus) [your] (eyes|gaze|eye) on {target}
      - (eyes on|focus on|check out) {target}
      - (看|看看|看着|看向|看一看|看一眼|看下|望|望向|望着|瞧|瞧瞧|注视|盯着|观察|面向|面对|面朝|朝向) [{target}]
      - (望住|睇|睇住|睇下|望下|望实|睇实|望一望|睇一睇|望去|望过去|对住) [{target}]
      - (朝|向|往|朝着|对着) {target} [那边|的方向|方向|嗰边] (看|看看|望|看过去|望过去|睇)
      - "[把] [头|脸|视线|目光] (转向|转到|拧向) {target}"
    extras: [转头, 抬头, 扭头, 回头, 转过头, 转过头去, 拧转头, 眼睛, 那边, 嗰边, 一眼]

  move:
    slots:
      direction: {takes: heading, required: true}
      distance_m: {takes: distance, anywhere: true}
    say:
      en: ["move {direction}", "move {direction} {distance_m}"]
      zh: ["向{direction}走", "向{direction}走{distance_m}"]
      yue: ["向{direction}行", "向{direction}行{distance_m}"]
    examples:
      - (move|go|walk|step|drive|roll|come|head|scoot|inch|edge|shuffle|travel|proceed|creep|shift|slide) [straight|to|towards] {direction}
      - (take|make) a [small|little] step [to] {direction}
      - (move|walk|drive)
      - "[a|one] step {direction}"
      - "{direction} (move|go|walk)"
      - "[向|往|朝|朝着] {direction} (走|移动|移|挪|行|开|走走|挪挪|靠|直走|直行|迈|来)"
      - (行|走|移|企) [向|去] {direction}
      - (向|往) {direction}
      - (走|移动|行)
    extras:
      - by|for|about|around|roughly|exactly|another|a (bit|little|little bit|tad|touch|step)|one step|slightly|some|more|further
      - 一点|一点点|一点儿|点|点儿|一些|些|一步|一小步|大约|大概|左右|约|啲|少少|多啲|多|下|远
    variants:
      - sets: {direction: forward}
        examples:
          - advance|forward|forwards|straight (ahead|on)|(keep|carry on) (going|moving|walking) (forward|straight)
          - 前进|前行|直走|直行|上前|(向|往|朝) 前进|一直走|行前|踏前
      - sets: {direction: backward}
        examples:
          - (back up|reverse|retreat|back off|back away|backward|backwards|back|back it up)
          - 后退|退后|倒退|退|倒车|(向|往|朝) 后 (退|倒|退退|褪)|往回 (走|退)|褪后|倒后|倒后行|退返后|倒着走

  turn:
    slots:
      direction: {takes: [side, about], required: true}
      angle_deg: {takes: angle, anywhere: true}
    say:
      en: ["turn {direction}", "turn {direction} {angle_deg}"]
      zh: ["向{direction}转", "向{direction}转{angle_deg}"]
    examples:
      - (turn|rotate|spin|pivot|swivel|swing|veer) [to|towards|on] [the|your] {direction}
      - (turn|rotate)
      - (face|go) [to] [the|your] {direction}
      - (make|take|do|hang) a {direction} [turn]
      - (make|take|do) a turn [to] [the|your] {direction}
      - (make|do) [to] [the|your] {direction}
      - "{direction} turn"
      - "[向|往|朝] {direction} (转|拐|转弯|转身|旋转|转动|转转|拐弯|转过去|拧)"
      - (转|拧|转身|旋转|拧转) [向|去|到|往] {direction}
      - (转|旋转|转弯)
    extras:
      - by|through|for|about|roughly|exactly|another|a (bit|little|little bit)|slightly|yourself|[your] body|on the spot|in place
      - 一点|一点点|点|大约|大概|左右|原地|身体|身子|把身体|啲|少少|下|个
    variants:
      - sets: {direction: around}
        examples:
          - (turn|face) [to face] [the] (other|opposite) (way|direction) [around|round]
          - about (turn|face)|(make|do) a u turn|u turn|turn (back|backward|backwards|about|right around|all the way around)|turn your back [to me|on me]
          - 转身|转个身|转过身|转过身去|转过身来|转过去|转过来|掉头|调头|掉个头|掉转头|调转头|拧转身|转返转头|背过身去|背过去

  gesture:
    slots:
      name: {takes: gesture, required: true}
    say: {en: "{name}", zh: "{name}"}
    extras:
      - (to|at) (me|us|everyone|everybody|them|the (class|children|kids|students|audience))|a (bit|little)
      - (向|跟|和|对|给|同|朝|为|俾) (我|我们|大家|同学们|同学|小朋友|小朋友们|观众|我哋|学生)|下|两下|几下
    variants:
      - sets: {name: wave}
        examples:
          - wave [with] [your] [hand|hands|arm]
          - wave (hello|hi|goodbye|bye|bye bye|good bye)
          - (give [me|us|everyone|the class]|do|make) a [big|little|friendly|quick] wave
          - (say (hello|hi|goodbye|bye)|greet (me|us|everyone|the class)) (with (a wave|your hand)|by waving)
          - (挥|招|摆|扬|揮) [一|个] [挥|招|摆] [你的] 手 [打招呼|打个招呼|问好|告别|再见|说再见|讲拜拜]
          - 打 [个|声] 招呼
      - sets: {name: nod}
        examples:
          - nod [with] [your] [head] [yes]
          - (give [me|us]|do|make) a [little|quick] nod
          - (say yes|agree|show you agree) (with (your head|a nod)|by nodding)
          - (move|shake|nod) your head up and down
          - (点|岌|𠽤|揼) [一|个] [点|岌] [你的|个] 头 [表示同意|同意]
      - sets: {name: shake_head}
        examples:
          - shake [your] head [no|from side to side|side to side]
          - (give [me|us]|do|make) a (head shake|shake of (your|the) head)
          - give your head a shake
          - (say no|disagree) (with your head|by shaking your head)
          - move your head [from] side to side
          - (摇|拧|擰) [一|个] [摇|拧] [你的|个] 头
      - sets: {name: bow}
        examples:
          - bow [down|your head]
          - (take|give [me|us]|do|make) a [little|deep|polite] bow
          - 鞠 [一个|个|一] [鞠] 躬|(行|敬) [个] 鞠躬礼|行 [个] 礼|弯腰 (行礼|鞠躬)
      - sets: {name: clap}
        examples:
          - clap [with] [your] [hands|hand] [together]
          - applaud|applause
          - (give [me|us|them|everyone|the class]|do|make|let's have) (a [big] clap|[some] applause|a [big] round of applause)
          - a round of applause|put your hands together
          - (拍|鼓) [一|个] [拍|鼓] [你的] (手|掌|手掌)|(来|给|俾) (点|啲) 掌声
      - sets: {name: raise_left_hand}
        examples:
          - (raise|lift) [up] [your] left (hand|arm) [up|high|in the air]
          - (put|hold|stick|get) (up [your] left (hand|arm)|[your] left (hand|arm) (up|in the air|up in the air))
          - "[your] left (hand|arm) up|(raise|lift) [your] (hand|arm) left"
          - (举|抬|擧|递) [起|高|起来] [你的|你|你只|只] 左 (手|臂|手臂|胳膊|边的手|边只手)
          - "[把|将] [你的|你只|只] 左 (手|臂|手臂|胳膊) (举|抬) (起|高|起来|起嚟)"
      - sets: {name: raise_right_hand}
        examples:
          - (raise|lift) [up] [your] right (hand|arm) [up|high|in the air]
          - (put|hold|stick|get) (up [your] right (hand|arm)|[your] right (hand|arm) (up|in the air|up in the air))
          - "[your] right (hand|arm) up|(raise|lift) [your] (hand|arm) right"
          - (举|抬|擧|递) [起|高|起来] [你的|你|你只|只] 右 (手|臂|手臂|胳膊|边的手|边只手)
          - "[把|将] [你的|你只|只] 右 (手|臂|手臂|胳膊) (举|抬) (起|高|起来|起嚟)"
      - sets: {name: [raise_left_hand, raise_right_hand]}
        examples:
          - (raise|lift [up]|put up|hold up) [your|a|one] (hand|arm)
          - "[put [your]] hand up"
          - (举|抬) [起|高|个] [你的] 手|把手 (举|抬) 起来

  stop:
    moves: false
    say: {en: stop, zh: 停下, yue: 停低}
    examples:
      - stop|halt|freeze|pause|abort|enough|that's enough|whoa|emergency stop
      - stop (it|that|there|right there|here|everything|moving|walking|turning|talking|what you're doing|what you are doing|where you are)
      - (hold|stand|stay|keep|be) still|hold (it|on)|hang on|wait|stay [right] (there|put|where you are)|hold (it|everything) right there
      - (don't|do not) move|come to a (stop|halt)|cut it out
      - 停|停下|停下来|停止|停住|停一停|暂停|站住|住手|打住|够了|急停|紧急停止|停止 (移动|动作|运动)|等等|等一等|等一下
      - (别|不要|不许|不准) [再] 动 [了]|(站着|站在那里|原地) (别动|不要动|不动)
      - 停低|停手|停落嚟|停一阵|咪郁|唔好郁|唔准郁|企定|企喺度|咪住|等阵|够啦

  lesson:
    moves: false
    slots:
      action: {takes: lesson_action, required: true}
    say: {en: "{action}", zh: "{action}"}
    variants:
      - sets: {action: start}
        examples:
          - (start|begin|open|do|have) [the|a|our|my|today's|an|another] [new|next] [english] (lesson|class|practice)
          - (start|begin) (learning|studying|teaching|teaching me|practising|practicing) [english]
          - teach (me|us) [some] [english]
          - (practise|practice|learn|study) [some] english
          - (i|we) (want|would like|need) [to] (learn|study|practise|practice) [some|my] [english]
          - (i'd like|i want|i would like|give me) [to (start|have|begin)] (a|an|the|my) [english] (lesson|class)
          - (i'm|i am|we're|we are) ready (for [the|my|our] [english] (lesson|class)|to (learn|start|begin|study))
          - "[it's] time for [the|our|my|an|a] [english] (lesson|class)|(lesson|class) (start|begin|time)"
          - 开始 [今天的|今日嘅] (上课|学习|课程|上堂|练习|英语课|英文课|英文堂|学英语|学英文|上英语课|上英文课|上英文堂)
          - 上 [英语|英文] (课|堂) [了]|开课|(课程|上课) 开始|教 (我|我们|我哋) [学|说|讲] (英语|英文)
          - "[我 (想|要)] (学|学习|练|练习) (英语|英文)|我 (想|要) [开始] 上 [英语|英文] (课|堂)"
      - sets: {action: end}
        examples:
          - (end|finish|stop|quit|exit|close|wrap up) [the|this|our|my|today's] [english] (lesson|class|practice) [here|for today]
          - (i want to|i'd like to|i would like to|can i) (end|finish|stop|quit) [the|this|my] (lesson|class)
          - (that's|that is) (all|enough|it) for today|(we're|we are|i'm|i am) (done|finished) for today|call it a day|(finish|stop|end) [here] for today
          - "[the] (lesson|class) (is over|is finished|over|end|finish|dismissed)|no more (lesson|lessons|english) [today]"
          - (结束|停止|退出) [今天的|这节|这堂|今日嘅|呢] (上课|课程|学习|课|练习|英语课|堂|课堂)|(课程|上课) 结束
          - 下课 [了]|落堂|(今天|今日) [的课] [就] (学|上)  到 (这里|这儿|这|呢度)|(今天|今日) [的课] [就] 到 (这里|这儿|这|呢度) [为止]|我不想学了
      - sets: {action: repeat}
        examples:
          - repeat [that|it|this|yourself|the (question|sentence|word)|what you said|the last (sentence|question|one)]
          - (say|read) [that|it|this|the (question|sentence|word)] (again|once more|once again|one more time)
          - pardon [me]|come again|one more time|once more|again|what did you [just] say|i beg your pardon
          - i (didn't|did not|couldn't) (hear|catch|get) [that|you|it]
          - (再|重新) (说|讲|读|念|来|嚟) [多] (一遍|一次)|重复 [一遍|一次] [问题|刚才的话]|(讲|读) 多 [一] 次
          - "[我] (没听清|没听清楚|听唔清|听唔清楚|听唔到)|你 [刚才] 说什么"
      - sets: {action: slower}
        examples:
          - (speak|talk|say (it|that)|read [it|that]|say) [a (bit|little|little bit)] (slower|more slowly|slowly|slow|more slow)
          - slow down|[a (bit|little)] (slower|more slowly)|not so fast|(don't|do not) (speak|talk) so (fast|quickly)
          - "[you're|you are|that's|that is|that was|you] [speaking|talking|speak|talk] too (fast|quickly)"
          - (说|讲|读|念) [得] 慢 (一点|点|一些|些|一点儿|点儿|啲|少少)|慢 (一点|点|一些|点儿|啲) [说|讲|读]|慢慢 (说|讲)
          - "[你] [说|讲] [得] 太快 [了]|(放慢|减慢) (语速|速度)|语速 [放] 慢 (一点|点|啲)|(别|不要|唔好) (说|讲) [得] (那么|这么|太|咁) 快"
        extras: [a (bit|little), for me]
      - sets: {action: skip}
        examples:
          - skip [it|this|that|(this|that|the) (one|question|exercise|word|sentence)]
          - (i want to|i'd like to|can i) (skip|pass) [it|this|this (one|question)]
          - "[(go|move on|move|skip) to] [the] next (one|question|exercise|word|sentence)|next|pass|move on"
          - (give me|try) (another|a different) (one|question)
          - (跳过|略过) [这|这个|这一|这道|呢|呢一|呢条|呢个] [题|问题|题目|句]|(这|这道|这一|呢|呢条) (题|个) (跳过|不会)
          - 下一 (题|个|道题|句|条|个问题)|换 [一] (题|个|道题|个问题)
      - sets: {action: hint}
        examples:
          - (give [me|us]|i need|i want|i'd like|(can|could|may) i (have|get)) [a|some|another|one] [little|small] (hint|clue|tip|hints|help)
          - "[a|any] (hint|clue|hints|clues)|help me [out] [with this [one|question]]|i (don't|do not) know the answer"
          - (给|俾|畀|比) [我] [一个|个|点|一点|一些|啲|少少] (提示|贴士|线索) [我]|提示 [我]|我 (需要|想要|要) [一个|个|点|啲] (提示|贴士)
          - 有 (没有|冇) (提示|贴士)
        extras: [下]

# What recognisers and learners write for a word.
sounds_like:
  red: [read, rad, led]
  blue: [blew, bleu]
  cube: [cub, queue, coop]
  board: [bored, bord]
  drawer: [draw, drawers]
  right: [write, rite, wright]
  close: [clothes]
  pick: [peak, peek, pic]
  wave: [waive]
  bow: [bough]
  turn: [tern]
  window: [widow]
  forward: [foreword]
  闩: [栓, 删]
  攞: [罗]

# Requests that the robot cannot carry out. They are refused by name, never taken for a neighbour.
unsupported:
  - throw|toss|kick|hit|punch|break|smash|eat|drink|cook|wash|clean|wipe|erase|paint|draw|write|cut|burn|lock|unlock|knock|slam
  - jump|fly|climb|swim|dance|sing|sit|lie down|crawl|hug|play|buy|call|(turn|switch) (on|off)|follow
  - 扔|抛|踢|砸|打破|打碎|吃|喝|洗|擦|画|写|切|剪|烧|锁|敲|跳|飞|爬|游泳|唱|坐|躺|买|掟|食|饮|抹
