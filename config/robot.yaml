# The robot that motion drives. Joints, their limits and the body's shapes come from the description.
description: tutorbot.urdf.xacro
skills: [go_to, move, turn, gesture, look_at, point_at, pick, place, open, close]

base:
  radius_m: 0.25
  # At rest the hands reach this far beyond the rim, and pass over what is lower than this.
  overhang_m: 0.08
  overhang_above_m: 0.58
  speed_m_s: 0.7
  reverse_speed_m_s: 0.3
  acceleration_m_s2: 1.0
  turn_rate_deg_s: 110
  lidar_link: lidar

head:
  link: camera
  joints: [head_pan, head_tilt]

arms:
  right:
    grip_link: right_grip
    joints: [right_shoulder_pitch, right_shoulder_roll, right_shoulder_yaw, right_elbow,
             right_wrist_pitch, right_wrist_roll]
    leans_with: [waist]
    fingers: [right_finger_slide, right_thumb_slide]
    gap_at_zero_m: 0.024
    open_m: 0.08
    squeeze_m: 0.004
    easy_reach_m: [0.40, -0.17]
    reach_m: 0.66
    reaching: [60, 0, 0, 65, -95, 0]
    pointing: [120, 0, 0, 125, 0, 0]
  left:
    grip_link: left_grip
    joints: [left_shoulder_pitch, left_shoulder_roll, left_shoulder_yaw, left_elbow,
             left_wrist_pitch, left_wrist_roll]
    leans_with: [waist]
    fingers: [left_finger_slide, left_thumb_slide]
    gap_at_zero_m: 0.024
    open_m: 0.08
    squeeze_m: 0.004
    easy_reach_m: [0.40, 0.17]
    reach_m: 0.66
    reaching: [60, 0, 0, 65, -95, 0]
    pointing: [120, 0, 0, 125, 0, 0]
