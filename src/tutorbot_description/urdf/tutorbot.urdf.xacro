<?xml version="1.0"?>
<!-- The humanoid: 1.3 m and 41 kg. -->
<robot name="tutorbot" xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:include filename="parts.xacro"/>
  <xacro:include filename="base.xacro"/>
  <xacro:include filename="head.xacro"/>
  <xacro:include filename="arm.xacro"/>

  <xacro:servo name="waist" parent="base_link" child="torso" xyz="0 0 0.46" axis="0 1 0"
               lower="-0.1" upper="0.6" effort="120" velocity="0.6" give="0.04" lag="0.04"/>
  <link name="torso">
    <xacro:mass kg="4" inertia="0.4" xyz="0 0 0.2"/>
    <xacro:ball r="0.095" colour="teal"/>
    <xacro:ball r="0.118" colour="shell" xyz="0 0 0.14"/>
    <xacro:rod r="0.118" length="0.21" colour="shell" xyz="0 0 0.245"/>
    <xacro:ball r="0.118" colour="shell" xyz="0 0 0.35"/>
    <xacro:rod r="0.045" length="0.41" colour="shell" xyz="0 0 0.42" rpy="${pi / 2} 0 0"/>
    <xacro:rod r="0.062" length="0.03" colour="teal" xyz="0.105 0 0.25" rpy="0 ${pi / 2} 0"/>
    <xacro:ball r="0.042" colour="orange" xyz="0.096 0 0.25"/>
    <xacro:ball r="0.022" colour="orange" xyz="0.080 0.028 0.43"/>
    <xacro:ball r="0.022" colour="orange" xyz="0.080 -0.028 0.43"/>
    <xacro:ball r="0.014" colour="teal" xyz="0.09 0 0.43"/>
    <xacro:solid xyz="0 0 0.26"><cylinder radius="0.118" length="0.36"/></xacro:solid>
  </link>

  <xacro:head parent="torso" z="0.52"/>
  <xacro:arm side="left" sign="1"/>
  <xacro:arm side="right" sign="-1"/>
  <xacro:include filename="controllers.xacro"/>
</robot>
