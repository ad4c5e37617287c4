<?xml version="1.0"?>
<!-- Six joints and a two-finger gripper. At zero the arm is tucked in, ready for driving. The axes
     are mirrored, so that the same angles give the same posture on both sides. -->
<robot xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:macro name="finger" params="side name sign">
    <!-- At zero the pads are 24 mm apart. -->
    <xacro:servo name="${side}_${name}_slide" type="prismatic" parent="${side}_hand"
                 child="${side}_${name}" xyz="0 ${sign * 0.012} -0.055" axis="0 ${sign} 0"
                 lower="-0.01" upper="0.03" effort="20" velocity="0.2"
                 give="0.015" lag="0.012"/>
    <link name="${side}_${name}">
      <xacro:mass kg="0.12" inertia="0.0002" xyz="0 ${sign * 0.005} -0.02"/>
      <xacro:slab size="0.026 0.01 0.07" colour="orange" xyz="0 ${sign * 0.005} -0.035"/>
      <xacro:solid xyz="0 ${sign * 0.005} -0.035"><box size="0.026 0.01 0.07"/></xacro:solid>
    </link>
    <xacro:if value="$(arg gazebo)">
      <gazebo reference="${side}_${name}"><mu1>1.2</mu1><mu2>1.2</mu2></gazebo>
    </xacro:if>
  </xacro:macro>

  <xacro:macro name="arm" params="side sign">
    <xacro:servo name="${side}_shoulder_pitch" parent="torso" child="${side}_shoulder"
                 xyz="0 ${sign * 0.205} 0.42" axis="0 -1 0"
                 rpy="0 ${radians(35)} 0" lower="-0.5" upper="3.6" effort="36" velocity="2.5"/>
    <link name="${side}_shoulder">
      <xacro:mass kg="0.3" inertia="0.01"/>
      <xacro:ball r="0.058" colour="teal"/>
    </link>

    <xacro:servo name="${side}_shoulder_roll" parent="${side}_shoulder" child="${side}_armpit"
                 axis="${sign} 0 0" lower="-0.5" upper="1.6" effort="36" velocity="2.5"/>
    <link name="${side}_armpit"><xacro:mass kg="0.15" inertia="0.01"/></link>

    <xacro:servo name="${side}_shoulder_yaw" parent="${side}_armpit" child="${side}_upper_arm"
                 axis="0 0 ${sign}" lower="-1.6" upper="1.6" effort="18" velocity="3"/>
    <link name="${side}_upper_arm">
      <xacro:mass kg="0.45" inertia="0.01" xyz="0 0 -0.11"/>
      <xacro:rod r="0.036" length="0.26" colour="shell" xyz="0 0 -0.13"/>
      <xacro:solid xyz="0 0 -0.15"><cylinder radius="0.036" length="0.22"/></xacro:solid>
    </link>

    <xacro:servo name="${side}_elbow" parent="${side}_upper_arm" child="${side}_forearm"
                 xyz="0 0 -0.26" axis="0 1 0" rpy="0 ${radians(-135)} 0"
                 lower="-0.15" upper="${radians(135)}" effort="24" velocity="3"/>
    <link name="${side}_forearm">
      <xacro:mass kg="0.35" inertia="0.01" xyz="0 0 -0.09"/>
      <xacro:ball r="0.044" colour="teal"/>
      <xacro:rod r="0.032" length="0.19" colour="shell" xyz="0 0 -0.095"/>
      <xacro:rod r="0.016" length="0.06" colour="slate" xyz="0 0 -0.22"/>
      <xacro:solid><sphere radius="0.044"/></xacro:solid>
      <xacro:solid xyz="0 0 -0.13"><cylinder radius="0.032" length="0.22"/></xacro:solid>
    </link>

    <xacro:servo name="${side}_wrist_pitch" parent="${side}_forearm" child="${side}_wrist"
                 xyz="0 0 -0.25" axis="0 -1 0" lower="-2.4" upper="2.0" effort="8" velocity="4"/>
    <link name="${side}_wrist">
      <xacro:mass kg="0.1" inertia="0.008"/>
      <xacro:ball r="0.036" colour="teal"/>
    </link>

    <xacro:servo name="${side}_wrist_roll" parent="${side}_wrist" child="${side}_hand"
                 axis="0 0 ${sign}" lower="-2.8" upper="2.8" effort="6" velocity="4"/>
    <link name="${side}_hand">
      <xacro:mass kg="0.15" inertia="0.006" xyz="0 0 -0.04"/>
      <xacro:rod r="0.019" length="0.10" colour="shell" xyz="0 0 -0.04" rpy="${pi / 2} 0 0"/>
      <xacro:solid xyz="0 0 -0.04"><box size="0.038 0.10 0.03"/></xacro:solid>
    </link>
    <xacro:finger side="${side}" name="finger" sign="1"/>
    <xacro:finger side="${side}" name="thumb" sign="-1"/>
    <!-- Between the pads: x leaves the hand, and the fingers close along y. -->
    <xacro:frame name="${side}_grip" parent="${side}_hand" xyz="0 0 -0.115" rpy="0 ${pi / 2} 0"/>
  </xacro:macro>
</robot>
