"""Makes every polite request to end look like one Ctrl-C."""

import atexit
import signal

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def interrupt_on_signals() -> None:
    for number in _SIGNALS:
        # nohup asks, by ignoring SIGHUP, to outlive the terminal.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _interrupt)


def _interrupt(*_: object) -> None:
    # A second signal must not break into the clean-up that the first one started.
    for number in _SIGNALS:
        signal.signal(number, lambda *_: None)
        # As it exits, Python puts back the default action for any signal that it handles.
        atexit.register(signal.signal, number, signal.SIG_IGN)
    raise KeyboardInterrupt
