"""Keeps two stacks on one machine from hearing each other."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from tutorbot_runtime.errors import UserError

# Higher domains use ports that Linux also hands out to other programs.
_SPARE_DOMAINS = range(101, 50, -1)


def claim(domain: int) -> socket.socket | None:
    """Holds the domain until the socket closes, or gives None if another stack has it."""
    # An abstract socket dies with its process and, like DDS, belongs to a network namespace.
    lock = socket.socket(socket.AF_UNIX)
    try:
        lock.bind(f"\0tutorbot-domain-{domain}")
    except OSError:
        lock.close()
        return None
    return lock


@contextmanager
def private_domain() -> Iterator[int]:
    """Puts this process, and those that it starts, on a ROS domain and Gazebo partition alone."""
    for domain in _SPARE_DOMAINS:
        # Negative, so that a `tutorbot up` started inside can still claim the domain itself.
        if lock := claim(-domain):
            names = {"ROS_DOMAIN_ID": str(domain), "GZ_PARTITION": f"tutorbot-{domain}"}
            with lock, patch.dict(os.environ, names):
                yield domain
            return
    raise UserError("every spare ROS domain is in use")
