<?xml version="1.0"?>
<!-- Gazebo's systems and the ros2_control block, for the servos declared before this file. -->
<robot xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:macro name="servo_gains" params="rest">
    <joint_name>${rest[0][0]}</joint_name>
    <position_p_gain>${rest[0][1]}</position_p_gain>
    <position_i_gain>${7 * rest[0][1]}</position_i_gain>
    <position_i_max>${rest[0][2]}</position_i_max>
    <position_i_min>${-rest[0][2]}</position_i_min>
    <xacro:if value="${len(rest) > 1}"><xacro:servo_gains rest="${rest[1:]}"/></xacro:if>
  </xacro:macro>

  <xacro:macro name="interfaces" params="names command">
    <joint name="${names[0]}">
      <command_interface name="${command}"/>
      <state_interface name="position"/>
      <state_interface name="velocity"/>
    </joint>
    <xacro:if value="${len(names) > 1}">
      <xacro:interfaces names="${names[1:]}" command="${command}"/>
    </xacro:if>
  </xacro:macro>

  <xacro:if value="${'$(arg hardware)' != ''}">
    <ros2_control name="tutorbot" type="system">
      <hardware><plugin>$(arg hardware)</plugin></hardware>
      <xacro:interfaces names="${[servo[0] for servo in servos]}" command="position"/>
      <xacro:interfaces names="${['left_wheel_joint', 'right_wheel_joint']}" command="velocity"/>
    </ros2_control>
  </xacro:if>

  <xacro:if value="$(arg gazebo)">
    <gazebo>
      <plugin filename="gz-sim-joint-trajectory-controller-system"
              name="gz::sim::systems::JointTrajectoryController">
        <topic>/model/tutorbot/joint_trajectory</topic>
        <xacro:servo_gains rest="${servos}"/>
      </plugin>
      <plugin filename="gz-sim-joint-state-publisher-system"
              name="gz::sim::systems::JointStatePublisher">
        <topic>/model/tutorbot/joint_states</topic>
      </plugin>
      <plugin filename="gz-sim-diff-drive-system" name="gz::sim::systems::DiffDrive">
        <left_joint>left_wheel_joint</left_joint>
        <right_joint>right_wheel_joint</right_joint>
        <wheel_separation>${wheel_separation}</wheel_separation>
        <wheel_radius>${wheel_radius}</wheel_radius>
        <odom_publish_frequency>20</odom_publish_frequency>
        <frame_id>odom</frame_id>
        <child_frame_id>base_link</child_frame_id>
        <max_linear_velocity>0.8</max_linear_velocity>
        <min_linear_velocity>-0.4</min_linear_velocity>
        <max_angular_velocity>2</max_angular_velocity>
        <min_angular_velocity>-2</min_angular_velocity>
        <max_linear_acceleration>2</max_linear_acceleration>
        <min_linear_acceleration>-2</min_linear_acceleration>
        <max_angular_acceleration>6</max_angular_acceleration>
        <min_angular_acceleration>-6</min_angular_acceleration>
      </plugin>
      <plugin filename="gz-sim-pose-publisher-system" name="gz::sim::systems::PosePublisher">
        <publish_link_pose>false</publish_link_pose>
        <publish_model_pose>true</publish_model_pose>
        <publish_nested_model_pose>true</publish_nested_model_pose>
        <update_frequency>10</update_frequency>
      </plugin>
    </gazebo>

    <gazebo reference="camera">
      <sensor name="camera" type="camera">
        <topic>/model/tutorbot/camera</topic>
        <update_rate>5</update_rate>
        <camera>
          <horizontal_fov>1.3</horizontal_fov>
          <image><width>320</width><height>240</height></image>
          <clip><near>0.05</near><far>10</far></clip>
        </camera>
      </sensor>
    </gazebo>

    <xacro:if value="$(arg gpu_lidar)">
      <gazebo reference="lidar">
        <sensor name="lidar" type="gpu_lidar">
          <topic>/model/tutorbot/scan</topic>
          <gz_frame_id>lidar</gz_frame_id>
          <update_rate>10</update_rate>
          <lidar>
            <scan>
              <horizontal>
                <samples>360</samples>
                <min_angle>${-pi}</min_angle>
                <max_angle>${radians(179)}</max_angle>
              </horizontal>
            </scan>
            <range><min>0.26</min><max>8</max></range>
          </lidar>
        </sensor>
      </gazebo>
    </xacro:if>
  </xacro:if>
</robot>
