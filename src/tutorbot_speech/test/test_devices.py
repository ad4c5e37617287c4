import sys
import threading
from contextlib import closing
from unittest.mock import Mock, PropertyMock

from tutorbot_speech.audio import devices


class PortAudioError(Exception):
    pass


def test_a_sound_server_that_is_down_at_the_start_is_reported(monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise Exception('Error initializing PortAudio')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr(devices, "_portaudio", devices._portaudio.__wrapped__)
    with closing(devices.Device("input", "default", print)) as device:
        assert "sound server" in device.problem


def test_a_device_comes_back_with_its_sound_server(monkeypatch):
    is_back = threading.Event()
    lost = Mock()
    type(lost).active = PropertyMock(side_effect=PortAudioError)
    audio = Mock(PortAudioError=PortAudioError)
    audio.query_devices.return_value = {"index": 0, "default_samplerate": 48000}
    audio.InputStream.side_effect = [lost, Mock(start=is_back.set)]
    audio._initialize.side_effect = [PortAudioError, None]
    audio._terminate.side_effect = [None, PortAudioError]
    monkeypatch.setattr(devices, "_portaudio", lambda: audio)
    monkeypatch.setattr(devices, "RETRY_S", 0.01)
    with closing(devices.Device("input", "default", print)):
        assert is_back.wait(30)
