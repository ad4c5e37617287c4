<?xml version="1.0"?>
<!-- A pan-and-tilt head with a face and a camera. Pan is positive to the left, tilt upward. -->
<robot xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:property name="head_radius" value="0.15"/>

  <!-- A ball whose centre lies `sunk` under the face, at y and z from the head's centre. -->
  <xacro:macro name="feature" params="r colour y z sunk">
    <xacro:ball r="${r}" colour="${colour}"
                xyz="${sqrt((head_radius - sunk) ** 2 - y ** 2 - z ** 2)} ${y} ${0.12 + z}"/>
  </xacro:macro>

  <xacro:macro name="half_face" params="side">
    <xacro:feature r="0.042" colour="ink" y="${side * 0.046}" z="0.012" sunk="0.031"/>
    <xacro:feature r="0.009" colour="shell" y="${side * 0.060 + 0.008}" z="0.027" sunk="-0.004"/>
    <xacro:feature r="0.040" colour="blush" y="${side * 0.068}" z="-0.028" sunk="0.037"/>
    <xacro:rod r="0.05" length="0.03" colour="teal" xyz="0 ${side * 0.143} 0.12" rpy="${pi / 2} 0 0"/>
    <xacro:ball r="0.03" colour="orange" xyz="0 ${side * 0.143} 0.12"/>
  </xacro:macro>

  <xacro:macro name="smile" params="angle">
    <xacro:property name="y" value="${0.046 * sin(angle)}"/>
    <xacro:property name="z" value="${-0.018 - 0.046 * cos(angle)}"/>
    <xacro:rod r="0.0055" length="0.0165" colour="ink" rpy="${pi / 2 + angle} 0 0"
               xyz="${sqrt(head_radius ** 2 - y ** 2 - z ** 2)} ${y} ${0.12 + z}"/>
    <xacro:if value="${angle &lt; 0.8}"><xacro:smile angle="${angle + 0.3}"/></xacro:if>
  </xacro:macro>

  <xacro:macro name="head" params="parent z">
    <xacro:servo name="head_pan" parent="${parent}" child="neck" xyz="0 0 ${z}" axis="0 0 1"
                 lower="-1.6" upper="1.6" effort="8" velocity="3"/>
    <link name="neck">
      <xacro:mass kg="0.2" inertia="0.004"/>
      <xacro:rod r="0.045" length="0.09" colour="slate" xyz="0 0 -0.02"/>
    </link>
    <xacro:servo name="head_tilt" parent="neck" child="head" axis="0 -1 0"
                 lower="-0.7" upper="0.5" effort="8" velocity="3"/>
    <link name="head">
      <xacro:mass kg="1.1" inertia="0.012" xyz="0 0 0.10"/>
      <xacro:ball r="${head_radius}" colour="shell" xyz="0 0 0.12"/>
      <xacro:half_face side="1"/>
      <xacro:half_face side="-1"/>
      <xacro:smile angle="-0.9"/>
      <xacro:feature r="0.012" colour="slate" y="0" z="0.085" sunk="0.007"/>
      <xacro:rod r="0.006" length="0.07" colour="slate" xyz="0 0 0.295"/>
      <xacro:ball r="0.022" colour="orange" xyz="0 0 0.335"/>
      <xacro:solid xyz="0 0 0.12"><sphere radius="${head_radius}"/></xacro:solid>
    </link>
    <xacro:frame name="camera" parent="head" xyz="0.135 0 0.205"/>
  </xacro:macro>
</robot>
