<?xml version="1.0"?>
<package format="3">
  <name>tutorbot_example</name>
  <version>0.1.0</version>
  <description>Adds an intent, a skill and an activity to Tutorbot.</description>
  <maintainer email="maintainers@example.org">Tutorbot maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>tutorbot_motion</exec_depend>
  <exec_depend>tutorbot_tutor</exec_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
