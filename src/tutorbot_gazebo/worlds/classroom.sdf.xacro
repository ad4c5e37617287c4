<?xml version="1.0"?>
<sdf version="1.9" xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:arg name="speed" default="1"/>
  <xacro:arg name="render" default="false"/>
  <xacro:arg name="contacts" default="false"/>
  <xacro:include filename="shapes.xacro"/>
  <xacro:include filename="grips.xacro"/>

  <world name="classroom">
    <physics name="step" type="dart">
      <max_step_size>0.01</max_step_size>
      <real_time_factor>$(arg speed)</real_time_factor>
    </physics>
    <plugin filename="gz-sim-physics-system" name="gz::sim::systems::Physics"/>
    <plugin filename="gz-sim-user-commands-system" name="gz::sim::systems::UserCommands"/>
    <plugin filename="gz-sim-scene-broadcaster-system" name="gz::sim::systems::SceneBroadcaster"/>
    <!-- A reset ends Gazebo, and `simulator` starts it again. After Gazebo's own reset the
         physics ignores a detachable joint whose entity number was in use before. -->
    <plugin filename="gz-sim-triggered-publisher-system" name="gz::sim::systems::TriggeredPublisher">
      <input type="gz.msgs.Empty" topic="/classroom/reset"/>
      <!-- Without a delay the system can look for the call before it has noted it. -->
      <delay_ms>20</delay_ms>
      <service name="/server_control" reqType="gz.msgs.ServerControl"
               repType="gz.msgs.Boolean" timeout="500" reqMsg="stop: true"/>
    </plugin>
    <xacro:if value="$(arg contacts)">
      <plugin filename="gz-sim-contact-system" name="gz::sim::systems::Contact"/>
    </xacro:if>
    <xacro:if value="$(arg render)">
      <plugin filename="gz-sim-sensors-system" name="gz::sim::systems::Sensors">
        <render_engine>ogre2</render_engine>
      </plugin>
    </xacro:if>

    <scene>
      <ambient>0.62 0.62 0.62 1</ambient>
      <background>0.85 0.92 1 1</background>
      <grid>false</grid>
    </scene>
    <light name="sun" type="directional">
      <direction>0.15 0.6 -0.8</direction>
      <diffuse>0.6 0.58 0.54 1</diffuse>
      <specular>0.1 0.1 0.1 1</specular>
      <cast_shadows>true</cast_shadows>
    </light>
    <xacro:macro name="fill" params="name direction">
      <light name="${name}" type="directional">
        <direction>${direction}</direction>
        <diffuse>0.5 0.5 0.5 1</diffuse>
        <specular>0 0 0 1</specular>
        <cast_shadows>false</cast_shadows>
      </light>
    </xacro:macro>
    <xacro:fill name="from_the_left" direction="0.9 0.4 -0.15"/>
    <xacro:fill name="from_the_right" direction="-0.9 0.4 -0.15"/>

    <xacro:include filename="furniture.xacro"/>

    <xacro:toy name="red_cube" at="-0.68 -0.47 0.505" colour="${red}">
      <box><size>0.05 0.05 0.05</size></box>
    </xacro:toy>
    <xacro:toy name="blue_cube" at="-0.90 -0.50 0.505" colour="${blue}">
      <box><size>0.05 0.05 0.05</size></box>
    </xacro:toy>
    <xacro:toy name="red_cylinder" at="-1.12 -0.47 0.51" colour="${red}">
      <cylinder><radius>0.025</radius><length>0.06</length></cylinder>
    </xacro:toy>
    <xacro:toy name="blue_cylinder" at="-1.34 -0.50 0.51" colour="${blue}">
      <cylinder><radius>0.025</radius><length>0.06</length></cylinder>
    </xacro:toy>

    <model name="home">
      <static>true</static>
      <pose>0.3 0.3 0 0 0 ${-pi / 2}</pose>
      <link name="link"><xacro:disc name="spot" r="0.32" length="0.008" colour="${white}"/></link>
    </model>
    <include>
      <uri>$(arg robot)</uri>
      <name>tutorbot</name>
      <pose>0.3 0.3 0 0 0 ${-pi / 2}</pose>
      <xacro:grips hands="${'$(arg hands)'.split()}"
                   things="${['red_cube', 'blue_cube', 'red_cylinder', 'blue_cylinder']}"/>
    </include>

    <!-- A camera renders only while somebody subscribes to it. -->
    <xacro:macro name="view" params="name width height rate">
      <sensor name="${name}" type="camera">
        <topic>/classroom/${name}</topic>
        <update_rate>${rate}</update_rate>
        <camera>
          <horizontal_fov>1.2</horizontal_fov>
          <image><width>${width}</width><height>${height}</height></image>
        </camera>
      </sensor>
    </xacro:macro>
    <xacro:if value="$(arg render)">
      <xacro:fixture name="viewpoint" pose="-0.45 -3.35 1.85 0 0.27 1.41">
        <parts>
          <xacro:view name="view" width="480" height="300" rate="4"/>
          <xacro:view name="photo" width="1920" height="1200" rate="0.2"/>
        </parts>
      </xacro:fixture>
    </xacro:if>
  </world>
</sdf>
