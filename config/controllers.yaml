# ros2_control's controllers for the humanoid. See docs/hardware.md.
/**/controller_manager:
  ros__parameters:
    update_rate: 50
    joint_state_broadcaster:
      type: joint_state_broadcaster/JointStateBroadcaster
    body_controller:
      type: joint_trajectory_controller/JointTrajectoryController
    base_controller:
      type: diff_drive_controller/DiffDriveController

/**/body_controller:
  ros__parameters:
    joints: [waist, head_pan, head_tilt,
             left_shoulder_pitch, left_shoulder_roll, left_shoulder_yaw, left_elbow,
             left_wrist_pitch, left_wrist_roll, left_finger_slide, left_thumb_slide,
             right_shoulder_pitch, right_shoulder_roll, right_shoulder_yaw, right_elbow,
             right_wrist_pitch, right_wrist_roll, right_finger_slide, right_thumb_slide]
    command_interfaces: [position]
    state_interfaces: [position, velocity]
    # Starting from the measured position would relax the fingers at every new trajectory.
    interpolate_from_desired_state: true

/**/base_controller:
  ros__parameters:
    left_wheel_names: [left_wheel_joint]
    right_wheel_names: [right_wheel_joint]
    wheel_separation: 0.38
    wheel_radius: 0.08
    tf_frame_prefix_enable: false
    publish_rate: 25.0
    # This stops the wheels if the watchdog itself dies.
    cmd_vel_timeout: 0.5
    linear.x.max_velocity: 0.8
    linear.x.min_velocity: -0.4
    angular.z.max_velocity: 2.0
    angular.z.min_velocity: -2.0
