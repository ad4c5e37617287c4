<?xml version="1.0"?>
<package format="3">
  <name>tutorbot_runtime</name>
  <version>0.1.0</version>
  <description>What every Tutorbot node needs: start and shutdown, QoS, parameters, diagnostics, files and models.</description>
  <maintainer email="maintainers@example.org">Tutorbot maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- `./tutorbot dependencies` adds what rosdep lacks, such as requirements.txt. -->
  <exec_depend>builtin_interfaces</exec_depend>
  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-pip</exec_depend>
  <exec_depend>python3-yaml</exec_depend>
  <exec_depend>rcl_interfaces</exec_depend>
  <exec_depend version_gte="7.1.4">rclpy</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>tutorbot_interfaces</exec_depend>
  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
