import subprocess
import sys

import pytest

DISGUISED = """
import signal, sys
from tutorbot_runtime.interrupts import interrupt_on_signals, interruptible

interrupt_on_signals()
try:
    with interruptible():
        try:
            if sys.argv[1]:
                signal.raise_signal(signal.SIGTERM)
        finally:
            raise RuntimeError
except BaseException as error:
    print(type(error).__name__)
"""


@pytest.mark.parametrize(
    ("signalled", "seen"), [("yes", "KeyboardInterrupt"), ("", "RuntimeError")]
)
def test_only_an_error_that_a_signal_caused_is_a_quiet_end(signalled, seen):
    printed = subprocess.check_output([sys.executable, "-c", DISGUISED, signalled], text=True)
    assert printed.strip() == seen
