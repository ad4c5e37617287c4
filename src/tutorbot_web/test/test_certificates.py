from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.x509.verification import PolicyBuilder, Store

from tutorbot_runtime.errors import UserError
from tutorbot_web.certificates import authority_certificate, own_names, server_certificate


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTORBOT_HOME", str(tmp_path))


@pytest.mark.parametrize("name", ["robot.local", "Robot-2.Lab.LOCAL", "192.168.1.9"])
def test_a_local_public_name_leaves_every_address_trusted(name):
    own = x509.load_pem_x509_certificate(server_certificate([name, "127.0.0.1"]).read_bytes())
    policy = PolicyBuilder().store(Store([authority_certificate()]))
    assert policy.build_server_verifier(x509.IPAddress(ip_address("127.0.0.1"))).verify(own, [])


@pytest.mark.parametrize(
    "name", ["robot.school.example", "robot1", "notlocal", "203.0.113.5", "fd00::1", "機械人.local"]
)
def test_a_public_name_that_would_void_the_certificate_is_refused_with_the_cure(name):
    with pytest.raises(UserError, match="certificate_file"):
        server_certificate([name, *own_names()])
