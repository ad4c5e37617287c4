"""Makes Fast DDS profiles from the loopback one: for named hosts, and for Jazzy."""

import hashlib
import socket
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import cache_dir
from tutorbot_runtime.saving import replacing

_XMLNS = "http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles"
_DISCOVERY_PORT = 7400
_IN_FAST_DDS_2 = {
    b"initial_acknack_delay": b"initialAcknackDelay",
    b"heartbeat_response_delay": b"heartbeatResponseDelay",
}


def route_to(peer: str) -> tuple[str, str]:
    """This host's address on the way to the peer, and the peer's. Nothing is sent to it."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((peer, _DISCOVERY_PORT))
            return probe.getsockname()[0], probe.getpeername()[0]
    except (OSError, UnicodeError, TypeError) as error:
        raise UserError(f"peers: there is no way to '{peer}' ({error})") from error


def opened_profile(closed: Path, routes: Sequence[tuple[str, str]]) -> Path:
    """A copy of the profile `closed` that also binds, and announces itself along, `routes`."""
    profile = ElementTree.parse(closed).getroot()
    for element in profile.iter():
        element.tag = element.tag.removeprefix(f"{{{_XMLNS}}}")
    profile.set("xmlns", _XMLNS)

    def find(tag: str) -> Element:
        if (element := profile.find(f".//{tag}")) is None:
            raise UserError(f"peers: {closed} has no <{tag}>")
        return element

    bound = {address.text for address in find("interfaceWhiteList")}
    for own in sorted({own for own, _ in routes} - bound):
        _nest(find("interfaceWhiteList"), "address").text = own
    for _, peer in routes:
        _nest(find("initialPeersList"), "locator", "udpv4", "address").text = peer
    # Naming a unicast locator turns multicast off, by which any host would find this one.
    _nest(find("builtin"), "metatrafficUnicastLocatorList", "locator", "udpv4")
    # Packets for a peer that has gone fill the socket's buffer, and would stall the watchdog.
    _nest(find("transport_descriptor"), "non_blocking_send").text = "true"

    return _saved(ElementTree.tostring(profile))


def for_jazzy(profile: Path) -> Path:
    """A copy in the older spelling, since one unknown name makes Fast DDS drop a profile."""
    text = profile.read_bytes()
    for name, older in _IN_FAST_DDS_2.items():
        text = text.replace(name, older)
    return _saved(text)


def _saved(text: bytes) -> Path:
    path = cache_dir() / "profiles" / f"{hashlib.sha256(text).hexdigest()[:12]}.xml"
    # Whole or not at all: another stack may be reading it.
    with replacing(path, folder_mode=0o755) as draft:
        draft.write_bytes(text)
    return path


def _nest(parent: Element, *tags: str) -> Element:
    for tag in tags:
        parent = SubElement(parent, tag)
    return parent
