<?xml version="1.0"?>
<package format="3">
  <name>tutorbot_dialogue</name>
  <version>0.1.0</version>
  <description>Turn-taking: decides what the robot says and does.</description>
  <maintainer email="maintainers@example.org">Tutorbot maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>action_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>tutorbot_interfaces</exec_depend>
  <exec_depend>tutorbot_language</exec_depend>
  <exec_depend>tutorbot_runtime</exec_depend>
  <exec_depend>tutorbot_safeguarding</exec_depend>
  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
