name: Stock ROS 2

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  colcon:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    continue-on-error: ${{ matrix.distro == 'lyrical' }}
    strategy:
      fail-fast: false
      matrix:
        distro: [jazzy, lyrical]
    container:
      image: ros:${{ matrix.distro }}-ros-base
      options: --init
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          apt-get update
          rosdep update --rosdistro "$ROS_DISTRO"
          rosdep install --from-paths src --ignore-src -y
          # shellcheck source=/dev/null
          source "/opt/ros/$ROS_DISTRO/setup.bash"
          colcon build
          source install/setup.bash
          ./tutorbot dependencies --test
      - name: Launch tests
        run: |
          source install/setup.bash
          python3 -m pytest launch_tests
      # Those left out need Gazebo's Python modules, which ROS does not install, or a browser.
      - name: Package tests
        run: |
          source install/setup.bash
          colcon test --packages-skip tutorbot_bringup tutorbot_gazebo
          colcon test-result --verbose

  docker:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: docker compose -f docker/compose.yaml up --detach sim
      - run: curl --fail --retry 60 --retry-delay 3 --retry-all-errors http://localhost:8080/
      - if: always()
        run: docker compose -f docker/compose.yaml logs
