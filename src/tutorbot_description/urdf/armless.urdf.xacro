<?xml version="1.0"?>
<!-- A head on a pole: the least that can tutor, and an example of another robot. -->
<robot name="tutorbot" xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:include filename="parts.xacro"/>
  <xacro:include filename="base.xacro"/>
  <xacro:include filename="head.xacro"/>

  <link name="pole">
    <xacro:mass kg="1.5" inertia="0.02"/>
    <xacro:rod r="0.05" length="0.36" colour="teal"/>
    <xacro:solid><cylinder radius="0.05" length="0.36"/></xacro:solid>
  </link>
  <joint name="pole_mount" type="fixed">
    <parent link="base_link"/>
    <child link="pole"/>
    <origin xyz="0 0 0.62"/>
  </joint>

  <xacro:head parent="pole" z="0.23"/>
  <xacro:include filename="controllers.xacro"/>
</robot>
