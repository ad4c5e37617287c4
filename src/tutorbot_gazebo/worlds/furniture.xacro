<?xml version="1.0"?>
<!-- The room and what stands in it. config/room.yaml tells the robot the same measurements. -->
<sdf xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:property name="paint" value="1.0 0.93 0.74"/>
  <xacro:property name="mint" value="0.45 0.80 0.70"/>
  <xacro:property name="facing" value="${pi / 2} 0 0"/>

  <model name="floor">
    <static>true</static>
    <link name="link">
      <xacro:box name="boards" size="5.2 4.2 0.1" at="0 0 -0.05" colour="0.78 0.60 0.40"/>
      <xacro:disc name="rug" r="0.85" length="0.002" at="0.3 0.3 0" colour="${coral}"/>
      <xacro:disc name="rug_ring" r="0.70" length="0.004" at="0.3 0.3 0" colour="${yellow}"/>
      <xacro:disc name="rug_middle" r="0.55" length="0.006" at="0.3 0.3 0" colour="${sky}"/>
      <collision name="solid">
        <geometry><plane><normal>0 0 1</normal><size>6 5</size></plane></geometry>
      </collision>
    </link>
  </model>

  <xacro:macro name="bunting" params="x colours">
    <xacro:box name="flag${len(colours)}" size="0.13 0.01 0.13" rpy="0 ${pi / 4} 0"
               at="${x} 1.99 ${2.12 - 0.14 * fabs(sin(x * pi / 2.4))}" colour="${colours[0]}"/>
    <xacro:if value="${len(colours) > 1}">
      <xacro:bunting x="${x + 0.3}" colours="${colours[1:]}"/>
    </xacro:if>
  </xacro:macro>

  <xacro:fixture name="walls" pose="0 0 0 0 0 0">
    <parts>
      <xacro:box name="north" size="5.2 0.1 2.3" at="0 2.05 1.15" colour="${paint}" solid="true"/>
      <xacro:box name="west" size="0.1 4 2.3" at="-2.55 0 1.15" colour="${paint}" solid="true"/>
      <xacro:box name="east" size="0.1 4 2.3" at="2.55 0 1.15" colour="${paint}" solid="true"/>
      <!-- Low, as in a doll's house, so that one can look in. -->
      <xacro:box name="south" size="5.2 0.1 0.2" at="0 -2.05 0.1" colour="${mint}" solid="true"/>
      <xacro:box name="north_panel" size="5 0.01 0.7" at="0 2 0.35" colour="${mint}"/>
      <xacro:box name="west_panel" size="0.01 4 0.7" at="-2.5 0 0.35" colour="${mint}"/>
      <xacro:box name="east_panel" size="0.01 4 0.7" at="2.5 0 0.35" colour="${mint}"/>
      <xacro:bunting x="-2.25" colours="${[coral, yellow, green, sky] * 4}"/>
      <xacro:disc name="clock" r="0.2" length="0.03" at="1.7 2 1.45" rpy="${facing}" colour="${coral}"/>
      <xacro:disc name="dial" r="0.165" length="0.04" at="1.7 2 1.45" rpy="${facing}" colour="${white}"/>
      <xacro:box name="minutes" size="0.016 0.05 0.14" at="1.7 2 1.515" colour="${ink}"/>
      <xacro:box name="hours" size="0.1 0.05 0.02" at="1.655 2 1.45" colour="${ink}"/>
    </parts>
  </xacro:fixture>

  <xacro:fixture name="board" pose="0.3 1.98 1.3 0 0 0">
    <parts>
      <xacro:box name="frame" size="1.7 0.04 0.95" colour="${wood}" solid="true"/>
      <xacro:box name="slate" size="1.6 0.05 0.85" colour="0.06 0.28 0.20"/>
      <xacro:chalk name="a" colour="${yellow}" points="${[(-.6, -.1), (-.45, .3), (-.3, -.1)]}"/>
      <xacro:chalk name="a_bar" colour="${yellow}" points="${[(-.54, .03), (-.36, .03)]}"/>
      <xacro:chalk name="b" colour="${white}"
                   points="${[(-.1, .11), (.04, .11), (.1, .16), (.1, .25), (.04, .3), (-.11, .3), (-.11, -.1),
                              (.06, -.1), (.13, -.04), (.13, .05), (.04, .11)]}"/>
      <xacro:chalk name="c" colour="1 0.55 0.6"
                   points="${[(.47 + .17 * cos(i * .55 + .94), .1 + .2 * sin(i * .55 + .94)) for i in python.range(9)]}"/>
    </parts>
  </xacro:fixture>

  <xacro:fixture name="window" pose="-1.55 1.98 1.3 0 0 0">
    <parts>
      <xacro:box name="frame" size="1.1 0.04 0.95" colour="${white}" solid="true"/>
      <xacro:box name="sky" size="1 0.044 0.85" colour="${sky}"/>
      <xacro:box name="field" size="1 0.048 0.2" at="0 0 -0.325" colour="${green}"/>
      <xacro:disc name="sun" r="0.1" length="0.048" at="0.26 0 0.23" rpy="${facing}" colour="${yellow}"/>
      <xacro:disc name="cloud" r="0.075" length="0.048" at="-0.25 0 0.215" rpy="${facing}" colour="${white}"/>
      <xacro:disc name="puff1" r="0.05" length="0.048" at="-0.34 0 0.19" rpy="${facing}" colour="${white}"/>
      <xacro:disc name="puff2" r="0.055" length="0.048" at="-0.16 0 0.195" rpy="${facing}" colour="${white}"/>
      <xacro:box name="upright" size="0.03 0.06 0.9" colour="${white}"/>
      <xacro:box name="crossbar" size="1.05 0.06 0.03" colour="${white}"/>
      <xacro:box name="left_curtain" size="0.14 0.07 1.05" at="-0.58 0 0" colour="${coral}"/>
      <xacro:box name="right_curtain" size="0.14 0.07 1.05" at="0.58 0 0" colour="${coral}"/>
    </parts>
  </xacro:fixture>

  <xacro:fixture name="door" pose="2.48 0.1 0.95 0 0 ${-pi / 2}">
    <parts>
      <xacro:box name="frame" size="0.98 0.04 1.9" colour="${white}" solid="true"/>
      <xacro:box name="leaf" size="0.84 0.05 1.83" at="0 0 -0.035" colour="0.15 0.42 0.80"/>
      <xacro:disc name="rim" r="0.19" length="0.055" at="0 0 0.45" rpy="${facing}" colour="${white}"/>
      <xacro:disc name="porthole" r="0.16" length="0.06" at="0 0 0.45" rpy="${facing}" colour="${sky}"/>
      <xacro:blob name="knob" radii="0.04 0.04 0.04" at="-0.32 -0.05 -0.05" colour="${yellow}"/>
    </parts>
  </xacro:fixture>

  <xacro:macro name="leg" params="name x y">
    <xacro:box name="${name}" size="0.05 0.05 0.44" at="${x} ${y} -0.24" colour="${coral}" solid="true"/>
  </xacro:macro>
  <xacro:fixture name="table" pose="-1 -0.6 0.46 0 0 0">
    <parts>
      <xacro:box name="top" size="1 0.5 0.04" colour="${birch}" solid="true"/>
      <xacro:leg name="leg1" x="0.45" y="0.2"/>
      <xacro:leg name="leg2" x="-0.45" y="0.2"/>
      <xacro:leg name="leg3" x="0.45" y="-0.2"/>
      <xacro:leg name="leg4" x="-0.45" y="-0.2"/>
    </parts>
  </xacro:fixture>

  <xacro:fixture name="cabinet" pose="1.6 1.82 0.275 0 0 0">
    <parts>
      <xacro:box name="body" size="0.56 0.36 0.40" at="0 0 -0.075" colour="${birch}" solid="true"/>
      <xacro:box name="top" size="0.56 0.36 0.02" at="0 0 0.265" colour="${wood}" solid="true"/>
      <xacro:box name="left" size="0.02 0.36 0.13" at="-0.27 0 0.19" colour="${birch}" solid="true"/>
      <xacro:box name="right" size="0.02 0.36 0.13" at="0.27 0 0.19" colour="${birch}" solid="true"/>
      <xacro:box name="panel" size="0.5 0.01 0.32" at="0 -0.18 -0.07" colour="${sky}"/>
    </parts>
  </xacro:fixture>

  <!-- It slides out along its own x, and only a push or a pull moves it. -->
  <model name="drawer">
    <pose>1.6 1.79 0.46 0 0 ${-pi / 2}</pose>
    <link name="link">
      <xacro:mass kg="0.6" inertia="0.01"/>
      <xacro:box name="bottom" size="0.30 0.48 0.02" at="0 0 -0.04" colour="${white}" solid="true"/>
      <xacro:box name="front" size="0.02 0.50 0.09" at="0.16 0 -0.005" colour="${yellow}" solid="true"/>
      <xacro:box name="back" size="0.02 0.50 0.09" at="-0.16 0 -0.005" colour="${yellow}" solid="true"/>
      <xacro:box name="left" size="0.30 0.01 0.09" at="0 0.245 -0.005" colour="${yellow}" solid="true"/>
      <xacro:box name="right" size="0.30 0.01 0.09" at="0 -0.245 -0.005" colour="${yellow}" solid="true"/>
      <xacro:box name="handle" size="0.02 0.2 0.03" at="0.23 0 0.025" colour="${coral}" solid="true"/>
      <xacro:box name="left_post" size="0.05 0.02 0.03" at="0.195 0.09 0.025" colour="${coral}"/>
      <xacro:box name="right_post" size="0.05 0.02 0.03" at="0.195 -0.09 0.025" colour="${coral}"/>
    </link>
    <joint name="runner" type="prismatic">
      <parent>world</parent>
      <child>link</child>
      <axis>
        <xyz>1 0 0</xyz>
        <limit><lower>-0.005</lower><upper>0.26</upper></limit>
        <dynamics><damping>3</damping><friction>0.5</friction></dynamics>
      </axis>
    </joint>
    <xacro:tracked/>
  </model>

  <xacro:fixture name="plant" pose="-2.25 1.2 0.15 0 0 0">
    <parts>
      <xacro:disc name="pot" r="0.15" length="0.3" colour="${coral}" solid="true"/>
      <xacro:disc name="stem" r="0.02" length="0.4" at="0 0 0.3" colour="${wood}"/>
      <xacro:blob name="crown" radii="0.18 0.18 0.22" at="0 0 0.6" colour="${green}"/>
      <xacro:blob name="tuft" radii="0.11 0.11 0.13" at="0.03 -0.04 0.82" colour="0.35 0.75 0.25"/>
    </parts>
  </xacro:fixture>
</sdf>
