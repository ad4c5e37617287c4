<?xml version="1.0"?>
<!-- What the robots are built from. Metres, kilograms and radians; x is forward and z up. -->
<robot xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:arg name="gazebo" default="false"/>
  <xacro:arg name="gpu_lidar" default="false"/>
  <xacro:arg name="hardware" default=""/>

  <material name="shell"><color rgba="0.93 0.94 0.96 1"/></material>
  <material name="teal"><color rgba="0.05 0.58 0.62 1"/></material>
  <material name="orange"><color rgba="0.98 0.50 0.10 1"/></material>
  <material name="ink"><color rgba="0.03 0.05 0.12 1"/></material>
  <material name="slate"><color rgba="0.25 0.30 0.38 1"/></material>
  <material name="blush"><color rgba="0.98 0.48 0.50 1"/></material>

  <xacro:macro name="ball" params="r colour xyz:='0 0 0'">
    <visual>
      <origin xyz="${xyz}"/>
      <geometry><sphere radius="${r}"/></geometry>
      <material name="${colour}"/>
    </visual>
  </xacro:macro>

  <xacro:macro name="rod" params="r length colour xyz:='0 0 0' rpy:='0 0 0'">
    <visual>
      <origin xyz="${xyz}" rpy="${rpy}"/>
      <geometry><cylinder radius="${r}" length="${length}"/></geometry>
      <material name="${colour}"/>
    </visual>
  </xacro:macro>

  <xacro:macro name="slab" params="size colour xyz:='0 0 0'">
    <visual>
      <origin xyz="${xyz}"/>
      <geometry><box size="${size}"/></geometry>
      <material name="${colour}"/>
    </visual>
  </xacro:macro>

  <xacro:macro name="solid" params="*shape xyz:='0 0 0'">
    <collision>
      <origin xyz="${xyz}"/>
      <geometry><xacro:insert_block name="shape"/></geometry>
    </collision>
  </xacro:macro>

  <!-- The inertia includes that of the geared motor which turns the link. -->
  <xacro:macro name="mass" params="kg inertia xyz:='0 0 0'">
    <inertial>
      <origin xyz="${xyz}"/>
      <mass value="${kg}"/>
      <inertia ixx="${inertia}" iyy="${inertia}" izz="${inertia}" ixy="0" ixz="0" iyz="0"/>
    </inertial>
  </xacro:macro>

  <xacro:macro name="frame" params="name parent xyz rpy:='0 0 0'">
    <link name="${name}"/>
    <joint name="${name}_mount" type="fixed">
      <parent link="${parent}"/>
      <child link="${name}"/>
      <origin xyz="${xyz}" rpy="${rpy}"/>
    </joint>
  </xacro:macro>

  <!-- A position-controlled joint. It enters itself in `servos`, from which controllers.xacro
       writes the controllers. It gives its whole effort at an error of `give`, and follows
       its command `lag` seconds late. -->
  <xacro:property name="servos" value="${[]}" lazy_eval="false"/>
  <xacro:macro name="servo"
               params="name parent child axis lower upper effort velocity
                       xyz:='0 0 0' type:=revolute give:=0.06 lag:=0.02 rpy:='0 0 0'">
    <xacro:property name="servos" value="${servos + [(name, effort / give, effort * (type == 'revolute'))]}"
                    scope="global" lazy_eval="false"/>
    <joint name="${name}" type="${type}">
      <parent link="${parent}"/>
      <child link="${child}"/>
      <origin xyz="${xyz}" rpy="${rpy}"/>
      <axis xyz="${axis}"/>
      <limit lower="${lower}" upper="${upper}" effort="${effort}" velocity="${velocity}"/>
      <!-- The servo's derivative gain. Gazebo integrates a joint's damping implicitly, so it is
           stable at a step of 10 ms, where the controller's own derivative term is not. -->
      <xacro:if value="$(arg gazebo)"><dynamics damping="${lag * effort / give}"/></xacro:if>
    </joint>
  </xacro:macro>
</robot>
