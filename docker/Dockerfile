# From the repository's root: docker build -f docker/Dockerfile -t tutorbot .
ARG ROS_DISTRO=jazzy

# Only the lists of dependencies, so that editing the source does not install them again.
FROM ros:${ROS_DISTRO}-ros-base AS lists
COPY src /lists/src
RUN find /lists -type f ! -name package.xml ! -name 'apt*.txt' ! -name 'requirements*.txt' -delete

FROM ros:${ROS_DISTRO}-ros-base
SHELL ["/bin/bash", "-o", "pipefail", "-c"]
WORKDIR /opt/tutorbot
COPY --from=lists /lists/src src

# A clone on Windows ends the lists' lines with \r, which apt would take for part of a name.
# Ubuntu's archive keeps only the newest version of a package, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && rosdep update --rosdistro "$ROS_DISTRO" \
    && rosdep install --from-paths src --ignore-src -y --skip-keys \
        "rviz2 rqt_gui rqt_gui_py rqt_console rqt_reconfigure rqt_runtime_monitor rqt_topic" \
    && sed 's/[#\r].*//' src/*/apt.txt | xargs apt-get install -y --no-install-recommends python3-venv \
    && rm -rf /var/lib/apt/lists/* src \
    && install -d -o ubuntu -g ubuntu /opt/tutorbot /data

# The base image's own user.
USER 1000:1000
ENV HOME=/home/ubuntu TUTORBOT_HOME=/data
COPY --from=lists --chown=1000:1000 /lists/src src
COPY --chown=1000:1000 tutorbot ./
COPY --chown=1000:1000 tutorbot_launcher tutorbot_launcher
COPY --chown=1000:1000 src/tutorbot_runtime src/tutorbot_runtime
COPY --chown=1000:1000 src/tutorbot_bringup src/tutorbot_bringup
RUN PIP_NO_CACHE_DIR=1 python3 tutorbot dependencies --no-models

COPY --chown=1000:1000 . .
# hadolint ignore=SC1090,SC1091
RUN ln -s ../../config ../../launch src/tutorbot_bringup/ \
    && . "/opt/ros/$ROS_DISTRO/setup.bash" \
    && colcon build \
    && . install/setup.bash \
    && python3 tutorbot dependencies \
    && rm -rf build log

VOLUME /data
# Launch ends its nodes in good order only on SIGINT.
STOPSIGNAL SIGINT
ENTRYPOINT ["/bin/bash", "/opt/tutorbot/docker/entrypoint.sh"]
CMD ["ros2", "launch", "tutorbot_bringup", "sim.launch.py", "microphone:=none", "loudspeaker:=none", "host:=0.0.0.0", "port:=8080"]
