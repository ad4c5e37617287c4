<?xml version="1.0"?>
<package format="3">
  <name>tutorbot_description</name>
  <version>0.1.0</version>
  <description>The robot's description.</description>
  <maintainer email="maintainers@example.org">Tutorbot maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>tutorbot_runtime</exec_depend>
  <exec_depend>xacro</exec_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>python3-yaml</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
