# A gesture is a list of poses. Each gives the joints that change from the pose before, in degrees
# from rest: a shoulder's pitch raises the arm, its roll and yaw go outward, an elbow straightens.
# It starts and ends at rest; with `stay` the last pose is held for a few seconds first.
# `speed` is a share of the fastest that the robot allows itself.
gestures:
  wave:
    poses:
      - {right_shoulder_pitch: 75, right_shoulder_roll: 55, right_shoulder_yaw: 40, right_elbow: 25, head_tilt: 8}
      - {right_elbow: 65, right_wrist_pitch: -20}
      - {right_elbow: 20, right_wrist_pitch: 15}
      - {right_elbow: 65, right_wrist_pitch: -20}
      - {right_elbow: 20, right_wrist_pitch: 15}
  nod:
    speed: 0.8
    poses: [{head_tilt: -25}, {head_tilt: 10}, {head_tilt: -25}, {head_tilt: 10}]
  shake_head:
    speed: 0.8
    poses: [{head_pan: 30}, {head_pan: -30}, {head_pan: 30}, {head_pan: -30}]
  bow:
    speed: 0.6
    poses: [{waist: 30, head_tilt: -25}]
  clap:
    poses:
      - {left_shoulder_pitch: 55, left_elbow: 45, right_shoulder_pitch: 55, right_elbow: 45,
         left_wrist_roll: 90, right_wrist_roll: 90}
      - {left_shoulder_yaw: -29, right_shoulder_yaw: -29}
      - {left_shoulder_yaw: -5, right_shoulder_yaw: -5}
      - {left_shoulder_yaw: -29, right_shoulder_yaw: -29}
      - {left_shoulder_yaw: -5, right_shoulder_yaw: -5}
      - {left_shoulder_yaw: -29, right_shoulder_yaw: -29}
  raise_left_hand:
    stay: true
    poses: [{left_shoulder_pitch: 195, left_shoulder_roll: 15, left_elbow: 115}]
  raise_right_hand:
    stay: true
    poses: [{right_shoulder_pitch: 195, right_shoulder_roll: 15, right_elbow: 115}]

# The small movements of talking, played in turn while the robot faces the learner.
# A robot uses the joints that it has.
talking:
  - {head_tilt: 5, right_shoulder_pitch: 15, right_elbow: 20, right_wrist_pitch: 15}
  - {head_tilt: -4, head_pan: 4}
  - {head_tilt: 4, head_pan: -4, left_shoulder_pitch: 15, left_elbow: 20, left_wrist_pitch: 15}
  - {head_tilt: -3}

# A sequence is a list of steps, each an intent with its slots. It runs for an intent of its name.
sequences:
  tidy_up:
    - {intent: place, object: red_cube, target: drawer}
    - {intent: place, object: blue_cube, target: drawer}
    - {intent: place, object: red_cylinder, target: drawer}
    - {intent: place, object: blue_cylinder, target: drawer}
    - {intent: close, target: drawer}
