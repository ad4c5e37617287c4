measures:
  duration: {min: 1, max: 120, units: {1: [minute, min], 60: [hour]}}
intents:
  open_gripper: [open the gripper, let go of the tube, release your grip]
  close_gripper: [close the gripper, grab the tube, hold on to the sample]
  spin: [start the centrifuge, spin the samples, run the centrifuge]
  spin_off: [stop the centrifuge, switch off the centrifuge, end the spin]
  timer:
    slots: {minutes: {takes: duration, required: true}}
    examples: [set a timer for 5 minutes, count down 10 minutes, remind me in 3 minutes]
  weigh: [weigh the sample, put it on the scales, measure its mass]
  temperature: [what is the temperature, how warm is the incubator, read the thermometer]
  rinse: [rinse the beaker, wash the glassware, clean the flask]
  stir: [stir the solution, mix the liquid, give it a swirl]
