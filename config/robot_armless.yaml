# A second robot, with no arms. Give motion `robot_file: robot_armless.yaml`.
description: armless.urdf.xacro
skills: [go_to, move, turn, gesture, look_at]

base:
  radius_m: 0.25
  speed_m_s: 0.5
  reverse_speed_m_s: 0.2
  acceleration_m_s2: 0.8
  turn_rate_deg_s: 80
  lidar_link: lidar

head:
  link: camera
  joints: [head_pan, head_tilt]
