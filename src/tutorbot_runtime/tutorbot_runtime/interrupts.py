"""Makes every polite request to end look like one Ctrl-C."""

import atexit
import signal
from collections.abc import Iterator
from contextlib import contextmanager

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def interrupt_on_signals() -> None:
    for number in _SIGNALS:
        # nohup asks, by ignoring SIGHUP, to outlive the terminal.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _interrupt)


@contextmanager
def interruptible() -> Iterator[None]:
    """A Ctrl-C that lands while rclpy converts a message comes out as another error."""
    try:
        yield
    except Exception as error:
        if signal.getsignal(signal.SIGINT) is _already_ending:
            raise KeyboardInterrupt from error
        raise


def _already_ending(*_: object) -> None:
    """A second signal must not break into the clean-up that the first one started."""


def _interrupt(*_: object) -> None:
    for number in _SIGNALS:
        signal.signal(number, _already_ending)
        # As it exits, Python puts back the default action for any signal that it handles.
        atexit.register(signal.signal, number, signal.SIG_IGN)
    raise KeyboardInterrupt
