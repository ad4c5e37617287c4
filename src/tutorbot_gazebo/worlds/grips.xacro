<?xml version="1.0"?>
<!-- Joins an object to a hand on "left_grip red_cube" at /classroom/grip, until "left_grip empty".
     Friction alone will not do: at a step of 10 ms an object creeps 2 cm in one swing of the arm. -->
<sdf xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:macro name="on_grip" params="says topic">
    <plugin filename="gz-sim-triggered-publisher-system" name="gz::sim::systems::TriggeredPublisher">
      <input type="gz.msgs.StringMsg" topic="/classroom/grip">
        <match field="data">"${says}"</match>
      </input>
      <output type="gz.msgs.Empty" topic="/classroom/grip/${topic}"/>
    </plugin>
  </xacro:macro>

  <xacro:macro name="joints" params="hand things">
    <plugin filename="gz-sim-detachable-joint-system" name="gz::sim::systems::DetachableJoint">
      <parent_link>${hand.replace('_grip', '_hand')}</parent_link>
      <child_model>${things[0]}</child_model>
      <child_link>link</child_link>
      <attach_topic>/classroom/grip/${hand}/${things[0]}</attach_topic>
      <detach_topic>/classroom/grip/${hand}/empty</detach_topic>
    </plugin>
    <xacro:on_grip says="${hand} ${things[0]}" topic="${hand}/${things[0]}"/>
    <xacro:if value="${len(things) > 1}">
      <xacro:joints hand="${hand}" things="${things[1:]}"/>
    </xacro:if>
  </xacro:macro>

  <xacro:macro name="grips" params="hands things">
    <xacro:if value="${len(hands) > 0}">
      <xacro:joints hand="${hands[0]}" things="${things}"/>
      <xacro:on_grip says="${hands[0]} empty" topic="${hands[0]}/empty"/>
      <!-- Every joint starts attached. The first second undoes that. -->
      <plugin filename="gz-sim-triggered-publisher-system" name="gz::sim::systems::TriggeredPublisher">
        <input type="gz.msgs.Clock" topic="/world/classroom/clock">
          <match field="sim.sec">0</match>
        </input>
        <output type="gz.msgs.Empty" topic="/classroom/grip/${hands[0]}/empty"/>
      </plugin>
      <xacro:grips hands="${hands[1:]}" things="${things}"/>
    </xacro:if>
  </xacro:macro>
</sdf>
