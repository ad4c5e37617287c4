import os
import resource
import wave
from contextlib import closing

import av
import numpy as np
import pytest
import soxr

from tutorbot_runtime.errors import UserError
from tutorbot_speech.asr.transcription import transcribe
from tutorbot_speech.audio.files import RATE, WavFile, read_audio


def write(path, sound, codec, rate, layout):
    channels = np.zeros((av.AudioLayout(layout).nb_channels, round(len(sound) * rate / RATE) + 1))
    # One channel alone, as from a microphone in one socket of several.
    converted = soxr.resample(sound, RATE, rate)
    channels[-1, : len(converted)] = converted
    with av.open(path, "w") as container:
        stream = container.add_stream(codec, rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(channels.astype(np.float32), "fltp", layout)
        frame.sample_rate = rate
        container.mux([*stream.encode(frame), *stream.encode(None)])


@pytest.mark.parametrize(
    ("name", "codec", "rate", "layout"),
    [
        ("phone line.wav", "pcm_mulaw", 8000, "mono"),
        ("studio.wav", "pcm_s24le", 96000, "stereo"),
        ("array.wav", "pcm_f32le", 16000, "5.1"),
        ("錄音.flac", "flac", 44100, "stereo"),
        ("a.ogg", "libopus", 48000, "mono"),
        ("a.mp3", "mp3", 22050, "mono"),
        ("memo: 1.m4a", "aac", 44100, "stereo"),
        ("browser.webm", "libopus", 48000, "stereo"),
    ],
)
def test_any_ordinary_file_gives_the_same_text(
    tmp_path, whisper, spoken, name, codec, rate, layout
):
    write(tmp_path / name, spoken(0.2, "I like green apples.", 0.2), codec, rate, layout)
    assert transcribe(read_audio(tmp_path / name), whisper, None).text == "I like green apples."


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"go to the door\n" * 50, "is not audio"),
        (b"ffconcat version 1.0\nfile other.wav\n", "is not audio"),
        (b"RIFF\x24\x00\x00\x00WAVEfmt ", "is not audio"),
    ],
)
def test_a_file_that_is_no_recording_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        read_audio(tmp_path / "a.wav")


def test_a_missing_file_a_folder_and_a_header_alone_are_refused(tmp_path):
    WavFile(tmp_path / "header.wav", RATE).close()
    for name, cause in [("none.wav", "No such"), (".", "directory"), ("header.wav", "no sound")]:
        with pytest.raises(UserError, match=cause):
            read_audio(tmp_path / name)


def test_hours_of_sound_are_refused(tmp_path):
    path, frames = tmp_path / "long.wav", 5 * 3600 * RATE
    with path.open("wb") as file, wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
    path.write_bytes(path.read_bytes()[:40] + (2 * frames).to_bytes(4, "little"))
    os.truncate(path, 44 + 2 * frames)
    with pytest.raises(UserError, match="limit of 30 minutes"):
        read_audio(path)


def test_a_kept_file_grows_and_another_kind_of_file_is_left_alone(tmp_path):
    for count in (1, 2):
        file = WavFile(tmp_path / "a.wav", RATE, keep=True)
        file.append(np.full(RATE, 0.5, np.float32))
        assert read_audio(tmp_path / "a.wav").tolist() == [0.5] * RATE * count
        file.close()
    (tmp_path / "essay.txt").write_text("My holiday")
    with pytest.raises(UserError, match="holds something else"):
        WavFile(tmp_path / "essay.txt", RATE, keep=True)
    assert (tmp_path / "essay.txt").read_text() == "My holiday"


def test_a_full_disk_is_named_and_costs_none_of_the_earlier_sound(tmp_path):
    path, sound = tmp_path / "a.wav", np.full(RATE, 0.5, np.float32)
    with closing(WavFile(path, RATE)) as file:
        file.append(sound)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with closing(WavFile(path, RATE, keep=True)) as file:
        resource.setrlimit(resource.RLIMIT_FSIZE, (3 * RATE + 1, limits[1]))
        try:
            with pytest.raises(UserError, match=r"cannot write .*a\.wav"):
                file.append(sound / 2)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        file.append(-sound)
    assert read_audio(path).tolist() == [0.5] * RATE + [-0.5] * RATE
