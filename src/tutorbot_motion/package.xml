<?xml version="1.0"?>
<package format="3">
  <name>tutorbot_motion</name>
  <version>0.1.0</version>
  <description>Skills, gestures, navigation and the watchdog.</description>
  <maintainer email="maintainers@example.org">Tutorbot maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- `./tutorbot dependencies` adds what rosdep lacks, such as requirements.txt. -->
  <exec_depend>action_msgs</exec_depend>
  <exec_depend>builtin_interfaces</exec_depend>
  <exec_depend>geometry_msgs</exec_depend>
  <exec_depend>nav_msgs</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>std_srvs</exec_depend>
  <exec_depend>trajectory_msgs</exec_depend>
  <exec_depend>tutorbot_description</exec_depend>
  <exec_depend>tutorbot_interfaces</exec_depend>
  <exec_depend>tutorbot_runtime</exec_depend>
  <exec_depend>visualization_msgs</exec_depend>
  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
