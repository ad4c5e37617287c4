<?xml version="1.0"?>
<!-- A round base on two wheels and two casters, with a lidar at ankle height. -->
<robot xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:property name="wheel_radius" value="0.08"/>
  <xacro:property name="wheel_separation" value="0.38"/>

  <link name="base_link">
    <!-- The battery sits at the back, so that the robot rests on its rear caster. -->
    <xacro:mass kg="30" inertia="0.6" xyz="-0.1 0 0.08"/>
    <xacro:rod r="0.25" length="0.05" colour="teal" xyz="0 0 0.06"/>
    <xacro:rod r="0.225" length="0.04" colour="ink" xyz="0 0 0.10"/>
    <xacro:rod r="0.24" length="0.06" colour="shell" xyz="0 0 0.145"/>
    <xacro:ball r="0.175" colour="shell" xyz="0 0 0.20"/>
    <xacro:rod r="0.085" length="0.14" colour="slate" xyz="0 0 0.39"/>
    <xacro:solid xyz="0 0 0.105"><cylinder radius="0.25" length="0.14"/></xacro:solid>
    <xacro:solid xyz="0 0 0.22"><sphere radius="0.16"/></xacro:solid>
  </link>
  <xacro:frame name="lidar" parent="base_link" xyz="0 0 0.10"/>

  <xacro:macro name="wheel" params="side y">
    <link name="${side}_wheel">
      <xacro:mass kg="1" inertia="0.004"/>
      <xacro:rod r="${wheel_radius}" length="0.04" colour="ink" rpy="${pi / 2} 0 0"/>
      <!-- A sphere touches at one point, which keeps the odometry true in turns. -->
      <xacro:solid><sphere radius="${wheel_radius}"/></xacro:solid>
    </link>
    <joint name="${side}_wheel_joint" type="continuous">
      <parent link="base_link"/>
      <child link="${side}_wheel"/>
      <origin xyz="0 ${y} ${wheel_radius}"/>
      <axis xyz="0 1 0"/>
      <limit effort="20" velocity="16"/>
    </joint>
  </xacro:macro>
  <xacro:wheel side="left" y="${wheel_separation / 2}"/>
  <xacro:wheel side="right" y="${-wheel_separation / 2}"/>

  <xacro:macro name="caster" params="name x lift">
    <link name="${name}">
      <xacro:mass kg="0.1" inertia="0.0001"/>
      <xacro:ball r="0.03" colour="ink"/>
      <xacro:solid><sphere radius="0.03"/></xacro:solid>
    </link>
    <joint name="${name}_mount" type="fixed">
      <parent link="base_link"/>
      <child link="${name}"/>
      <origin xyz="${x} 0 ${0.03 + lift}"/>
    </joint>
    <xacro:if value="$(arg gazebo)">
      <gazebo reference="${name}"><mu1>0</mu1><mu2>0</mu2></gazebo>
    </xacro:if>
  </xacro:macro>
  <xacro:caster name="rear_caster" x="-0.21" lift="0"/>
  <xacro:caster name="front_caster" x="0.21" lift="0.001"/>
</robot>
