name: tutorbot

x-common: &common
  build:
    context: ..
    dockerfile: docker/Dockerfile
  image: tutorbot
  pull_policy: build
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s
  volumes:
    - data:/data

services:
  # docker compose -f docker/compose.yaml up sim, then open http://localhost:8080
  sim:
    <<: *common
    ports:
      - 127.0.0.1:8080:8080

  # On the robot's Linux computer, beside its controllers.
  robot:
    <<: *common
    profiles: [robot]
    command: ros2 launch tutorbot_bringup robot.launch.py port:=8080 ${TUTORBOT_ARGUMENTS:-}
    restart: unless-stopped
    network_mode: host
    devices:
      - /dev/snd
    group_add:
      - ${AUDIO_GID:-29}
    environment:
      ROS_DOMAIN_ID: ${ROS_DOMAIN_ID:-0}

volumes:
  data:
