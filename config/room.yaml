# The room as the robot knows it, in metres, in the frame of the `poses/NAME` topics.
walls: {x: [-2.5, 2.46], y: [-2.0, 1.95]}
learner: [0.0, -2.6, 1.1]

# `at` is what the robot faces, looks at and points at. It goes to the nearest `stand`, or to `at`.
places:
  home: {at: [0.3, 0.3, 0.0]}
  table: {at: [-1.0, -0.6, 0.48], stand: [[-1.0, 0.05], [-1.0, -1.25]]}
  drawer: {at: [1.6, 1.79, 0.46], stand: [[1.6, 1.03]]}
  door: {at: [2.48, 0.1, 1.0], stand: [[1.88, 0.1]]}
  window: {at: [-1.55, 1.98, 1.3], stand: [[-1.55, 1.38]]}
  board: {at: [0.3, 1.98, 1.3], stand: [[0.3, 1.38]]}

# Boxes that stand on the floor. Things can be put on a `surface`; the first is the default.
furniture:
  table: {centre: [-1.0, -0.6], size: [1.0, 0.5, 0.48], surface: true}
  cabinet: {centre: [1.6, 1.82], size: [0.56, 0.36, 0.55]}
  plant: {centre: [-2.25, 1.2], size: [0.4, 0.4, 1.1]}

# `closed` is the middle of the tray, and `handle` is ahead of and above it.
drawers:
  drawer:
    closed: [1.6, 1.79, 0.46]
    opens_toward_deg: -90
    travel_m: 0.22
    tray: [0.30, 0.48, 0.06]
    handle: [0.23, 0.025]

objects:
  red_cube: {shape: cube, width_m: 0.05, height_m: 0.05}
  blue_cube: {shape: cube, width_m: 0.05, height_m: 0.05}
  red_cylinder: {shape: cylinder, width_m: 0.05, height_m: 0.06}
  blue_cylinder: {shape: cylinder, width_m: 0.05, height_m: 0.06}
