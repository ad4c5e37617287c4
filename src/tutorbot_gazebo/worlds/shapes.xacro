<?xml version="1.0"?>
<!-- What the classroom is built from. A part's name must be unique within its link. -->
<sdf xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:property name="red" value="0.85 0.04 0.04"/>
  <xacro:property name="blue" value="0.04 0.20 0.90"/>
  <xacro:property name="yellow" value="1.0 0.78 0.10"/>
  <xacro:property name="green" value="0.20 0.62 0.22"/>
  <xacro:property name="coral" value="0.95 0.36 0.25"/>
  <xacro:property name="sky" value="0.42 0.74 1.0"/>
  <xacro:property name="white" value="0.97 0.97 0.95"/>
  <xacro:property name="wood" value="0.62 0.38 0.18"/>
  <xacro:property name="birch" value="0.93 0.80 0.56"/>
  <xacro:property name="ink" value="0.05 0.06 0.12"/>

  <xacro:macro name="part" params="name at colour solid rpy *shape">
    <visual name="${name}">
      <pose>${at} ${rpy}</pose>
      <geometry><xacro:insert_block name="shape"/></geometry>
      <material><ambient>${colour} 1</ambient><diffuse>${colour} 1</diffuse></material>
      <cast_shadows>${name not in ('west', 'east', 'south')}</cast_shadows>
    </visual>
    <xacro:if value="${solid}">
      <collision name="${name}_solid">
        <pose>${at} ${rpy}</pose>
        <geometry><xacro:insert_block name="shape"/></geometry>
      </collision>
    </xacro:if>
  </xacro:macro>

  <xacro:macro name="box" params="name size colour at:='0 0 0' rpy:='0 0 0' solid:=false">
    <xacro:part name="${name}" at="${at}" rpy="${rpy}" colour="${colour}" solid="${solid}">
      <box><size>${size}</size></box>
    </xacro:part>
  </xacro:macro>

  <xacro:macro name="disc" params="name r length colour at:='0 0 0' rpy:='0 0 0' solid:=false">
    <xacro:part name="${name}" at="${at}" rpy="${rpy}" colour="${colour}" solid="${solid}">
      <cylinder><radius>${r}</radius><length>${length}</length></cylinder>
    </xacro:part>
  </xacro:macro>

  <xacro:macro name="blob" params="name radii colour at">
    <xacro:part name="${name}" at="${at}" rpy="0 0 0" colour="${colour}" solid="false">
      <ellipsoid><radii>${radii}</radii></ellipsoid>
    </xacro:part>
  </xacro:macro>

  <!-- A chalk line through `points`, each an x and z on the board. -->
  <xacro:macro name="chalk" params="name colour points">
    <xacro:property name="dx" value="${points[1][0] - points[0][0]}"/>
    <xacro:property name="dz" value="${points[1][1] - points[0][1]}"/>
    <xacro:box name="${name}${len(points)}" size="${hypot(dx, dz) + 0.015} 0.004 0.03"
               at="${points[0][0] + dx / 2} -0.026 ${points[0][1] + dz / 2}"
               rpy="0 ${-atan2(dz, dx)} 0" colour="${colour}"/>
    <xacro:if value="${len(points) > 2}">
      <xacro:chalk name="${name}" colour="${colour}" points="${points[1:]}"/>
    </xacro:if>
  </xacro:macro>

  <xacro:macro name="fixture" params="name pose **parts">
    <model name="${name}">
      <static>true</static>
      <pose>${pose}</pose>
      <link name="link"><xacro:insert_block name="parts"/></link>
    </model>
  </xacro:macro>

  <xacro:macro name="mass" params="kg inertia">
    <inertial>
      <mass>${kg}</mass>
      <inertia><ixx>${inertia}</ixx><iyy>${inertia}</iyy><izz>${inertia}</izz></inertia>
    </inertial>
  </xacro:macro>

  <xacro:macro name="tracked">
    <plugin filename="gz-sim-pose-publisher-system" name="gz::sim::systems::PosePublisher">
      <publish_link_pose>false</publish_link_pose>
      <publish_model_pose>true</publish_model_pose>
      <publish_nested_model_pose>true</publish_nested_model_pose>
      <update_frequency>5</update_frequency>
    </plugin>
  </xacro:macro>

  <xacro:macro name="toy" params="name at colour *shape">
    <model name="${name}">
      <pose>${at} 0 0 0</pose>
      <link name="link">
        <xacro:mass kg="0.04" inertia="0.00002"/>
        <xacro:part name="body" at="0 0 0" rpy="0 0 0" colour="${colour}" solid="false">
          <xacro:insert_block name="shape"/>
        </xacro:part>
        <collision name="solid"><geometry><xacro:insert_block name="shape"/></geometry></collision>
      </link>
      <xacro:tracked/>
    </model>
  </xacro:macro>
</sdf>
