"""The robot's own certificate authority, and a certificate from it for this machine's addresses."""

import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Any

import psutil
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as files
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from tutorbot_runtime.errors import UserError
from tutorbot_web.secrets_store import secret_file, write_secret

# A tablet that trusts the authority trusts it for these alone, even if its key is stolen.
_NETWORKS = [*map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "127.0.0.0/8"))]
_DOMAINS = ("localhost", "local")


def own_names() -> list[str]:
    """The addresses on the school's network first."""
    addresses = [
        ip_address(each.address)
        for name, listed in psutil.net_if_addrs().items()
        for each in listed
        if each.family == socket.AF_INET and not name.startswith(("docker", "br-", "virbr"))
    ]
    private = [each for each in addresses if any(each in network for network in _NETWORKS)]
    local = f"{socket.gethostname().partition('.')[0].lower()}.local"
    return [*map(str, sorted(private, key=lambda each: each.is_loopback)), "localhost", local]


def authority_certificate() -> x509.Certificate:
    if not secret_file("authority.pem").exists():
        key = ec.generate_private_key(ec.SECP256R1())
        name = f"Tutorbot on {socket.gethostname()}"[:64]
        permitted = [*map(x509.IPAddress, _NETWORKS), *map(x509.DNSName, _DOMAINS)]
        signs_certificates = x509.KeyUsage(
            False, False, False, False, False, True, True, False, False
        )
        extensions = [
            x509.BasicConstraints(True, 0),
            x509.NameConstraints(permitted, None),
            signs_certificates,
        ]
        _issue("authority.pem", name, key, None, key, 3650, extensions)
    return x509.load_pem_x509_certificate(secret_file("authority.pem").read_bytes())


def server_certificate(names: Sequence[str]) -> Path:
    """Made anew at each start, since the addresses may have changed. The file holds its key too."""
    subjects = list(map(_subject, names))
    authority = authority_certificate()
    signer: Any = files.load_pem_private_key(secret_file("authority.pem").read_bytes(), None)
    extensions = [
        x509.SubjectAlternativeName(subjects),
        x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]),
        x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()),
    ]
    key = ec.generate_private_key(ec.SECP256R1())
    return _issue(
        "server.pem", "Tutorbot classroom", key, authority.subject, signer, 365, extensions
    )


def _subject(name: str) -> x509.GeneralName:
    """One name that the authority may not sign would void the certificate for all the others."""
    with suppress(ValueError):
        address = ip_address(name)
        if any(address in network for network in _NETWORKS):
            return x509.IPAddress(address)
    if re.fullmatch(rf"([\w-]+\.)*({'|'.join(_DOMAINS)})", name, re.ASCII | re.IGNORECASE):
        return x509.DNSName(name)
    raise UserError(
        f"the robot's own certificate cannot be valid for {name[:80]!r}: make public_name a "
        "private IPv4 address or a name that ends in .local, or give the school's certificate_file"
    )


def _issue(
    file: str,
    name: str,
    key: ec.EllipticCurvePrivateKey,
    issuer: x509.Name | None,
    signer: ec.EllipticCurvePrivateKey,
    days: int,
    extensions: Sequence[x509.ExtensionType],
) -> Path:
    subject, now = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)]), datetime.now(UTC)
    builder = (
        x509.CertificateBuilder(
            issuer or subject, subject, key.public_key(), x509.random_serial_number()
        )
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=days))
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False)
    )
    for extension in extensions:
        builder = builder.add_extension(extension, critical=issuer is None)
    certificate = builder.sign(signer, hashes.SHA256()).public_bytes(files.Encoding.PEM)
    private = key.private_bytes(files.Encoding.PEM, files.PrivateFormat.PKCS8, files.NoEncryption())
    return write_secret(file, certificate + private)
