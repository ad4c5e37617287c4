<?xml version="1.0"?>
<package format="3">
  <name>tutorbot_bringup</name>
  <version>0.1.0</version>
  <description>Launch files, configuration, the command line and whole-system tests.</description>
  <maintainer email="maintainers@example.org">Tutorbot maintainers</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>ament_index_python</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-yaml</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>robot_state_publisher</exec_depend>
  <exec_depend>ros2launch</exec_depend>
  <exec_depend>ros2run</exec_depend>
  <exec_depend>rqt_console</exec_depend>
  <exec_depend>rqt_gui</exec_depend>
  <exec_depend>rqt_gui_py</exec_depend>
  <exec_depend>rqt_reconfigure</exec_depend>
  <exec_depend>rqt_runtime_monitor</exec_depend>
  <exec_depend>rqt_topic</exec_depend>
  <exec_depend>rviz2</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>tf2_ros</exec_depend>
  <exec_depend>tutorbot_description</exec_depend>
  <exec_depend>tutorbot_dialogue</exec_depend>
  <exec_depend>tutorbot_english</exec_depend>
  <exec_depend>tutorbot_gazebo</exec_depend>
  <exec_depend>tutorbot_generator</exec_depend>
  <exec_depend>tutorbot_interfaces</exec_depend>
  <exec_depend>tutorbot_language</exec_depend>
  <exec_depend>tutorbot_motion</exec_depend>
  <exec_depend>tutorbot_runtime</exec_depend>
  <exec_depend>tutorbot_safeguarding</exec_depend>
  <exec_depend>tutorbot_speech</exec_depend>
  <exec_depend>tutorbot_tutor</exec_depend>
  <exec_depend>tutorbot_web</exec_depend>
  <test_depend>action_msgs</test_depend>
  <test_depend>geometry_msgs</test_depend>
  <test_depend>python3-pytest</test_depend>
  <test_depend>ros2action</test_depend>
  <test_depend>ros2param</test_depend>
  <test_depend>ros2topic</test_depend>
  <test_depend>sensor_msgs</test_depend>
  <test_depend>trajectory_msgs</test_depend>
  <test_depend>visualization_msgs</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
