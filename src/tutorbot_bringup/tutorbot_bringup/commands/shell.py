"""A shell on the same ROS domain and Gazebo partition as `tutorbot up`."""

import os
import sys
from argparse import ArgumentParser, Namespace

from tutorbot_bringup.domains import this_host_only


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("-c", dest="command", metavar="COMMAND", help="run this and exit")


def run(args: Namespace) -> None:
    environment = os.environ | this_host_only()
    if args.command is not None:
        os.execvpe("bash", ["bash", "-c", args.command], environment)
    print("python has rclpy and tutorbot_interfaces; gz reaches Gazebo.", file=sys.stderr)
    # Start-up files often activate another Python or ROS.
    os.execvpe("bash", ["bash", "--norc"], environment | {"PS1": r"(tutorbot) \w \$ "})
