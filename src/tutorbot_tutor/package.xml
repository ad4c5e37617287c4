<?xml version="1.0"?>
<package format="3">
  <name>tutorbot_tutor</name>
  <version>0.1.0</version>
  <description>Lessons, in sentences from the LSTM.</description>
  <maintainer email="maintainers@example.org">Tutorbot maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- `./tutorbot dependencies` adds what rosdep lacks, such as requirements.txt. -->
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-yaml</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>tutorbot_english</exec_depend>
  <exec_depend>tutorbot_generator</exec_depend>
  <exec_depend>tutorbot_interfaces</exec_depend>
  <exec_depend>tutorbot_language</exec_depend>
  <exec_depend>tutorbot_runtime</exec_depend>
  <exec_depend>tutorbot_safeguarding</exec_depend>
  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
