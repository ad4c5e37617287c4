"""Keeps a stack's traffic on this machine, and apart from any other stack's."""

import os
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from unittest.mock import patch

from tutorbot_bringup.dds_profiles import for_jazzy, opened_profile, route_to
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file

# Higher domains use ports that Linux also hands out to other programs.
_SPARE_DOMAINS = range(101, 50, -1)


def current_domain() -> int:
    domain = os.environ.get("ROS_DOMAIN_ID") or "0"
    if not domain.isdecimal() or int(domain) > 232:
        raise UserError(f"ROS_DOMAIN_ID is '{domain}', but must be a number from 0 to 232")
    return int(domain)


def uses_fast_dds() -> bool:
    return (os.environ.get("RMW_IMPLEMENTATION") or "rmw_fastrtps").startswith("rmw_fastrtps")


def dds_variables(peers: Sequence[str] = ()) -> dict[str, str]:
    """The environment variables that keep DDS to this host and its named peers."""
    routes = [route_to(peer) for peer in peers]
    if not uses_fast_dds():
        named = {"ROS_STATIC_PEERS": ";".join(peers)} if peers else {}
        return {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST", **named}
    profile = config_file("fastdds.xml")
    if routes:
        profile = opened_profile(profile, routes)
    prefix = "FASTDDS"
    if os.environ.get("ROS_DISTRO") == "jazzy":
        # Jazzy knows only the older name; later releases warn about it.
        prefix, profile = "FASTRTPS", for_jazzy(profile)
    return {
        f"{prefix}_DEFAULT_PROFILES_FILE": str(profile),
        "ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT",
    }


def gazebo_variables(namespace: str = "tutorbot") -> dict[str, str]:
    """Gazebo's topics have no namespace, so each robot's world gets a partition of its own."""
    partition = os.environ.get("GZ_PARTITION") or f"tutorbot-{current_domain()}"
    suffix = "" if namespace == "tutorbot" else f"-{namespace.replace('/', '-')}"
    return {"GZ_IP": "127.0.0.1", "GZ_PARTITION": partition + suffix}


def this_host_only() -> dict[str, str]:
    """The environment variables that keep DDS and Gazebo on loopback."""
    return dds_variables() | gazebo_variables()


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
            with lock, patch.dict(os.environ, this_host_only() | names):
                yield domain
            return
    raise UserError("every spare ROS domain is in use")
