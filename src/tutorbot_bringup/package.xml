<?xml version="1.0"?>
<package format="3">
  <name>tutorbot_bringup</name>
  <version>0.1.0</version>
  <description>Launch files, configuration, the command line and whole-system tests.</description>
  <maintainer email="maintainers@example.org">Tutorbot maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>rclpy</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>tutorbot_interfaces</exec_depend>
  <exec_depend>tutorbot_runtime</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>tutorbot_speech</exec_depend>
  <exec_depend>tutorbot_language</exec_depend>
  <exec_depend>tutorbot_dialogue</exec_depend>
  <exec_depend>tutorbot_generator</exec_depend>
  <exec_depend>tutorbot_tutor</exec_depend>
  <exec_depend>tutorbot_motion</exec_depend>
  <exec_depend>tutorbot_description</exec_depend>
  <exec_depend>tutorbot_gazebo</exec_depend>
  <exec_depend>tutorbot_web</exec_depend>
  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
