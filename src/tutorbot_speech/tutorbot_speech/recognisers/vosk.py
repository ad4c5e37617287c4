"""Vosk: streaming, light, and one language at a time."""

import json
import math
import re
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import urlopen

import vosk
from tqdm import tqdm

from tutorbot_language.text import has_chinese, join
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.models import cached_model
from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.asr.script import in_script
from tutorbot_speech.recognisers import Choice, Transcript
from tutorbot_speech.sound import RATE, Samples, to_int16

MODELS_URL = "https://alphacephei.com/vosk/models"
MODELS = {"en": "vosk-model-small-en-us-0.15", "zh": "vosk-model-small-cn-0.22"}
UNKNOWN = "[unk]"
LONGEST_CHINESE_WORD = 4


def model_folder(name: str) -> Path:
    """The folder itself, or the makers' model of that name."""
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    if not re.fullmatch(r"vosk-model-[\w.-]+", name):
        raise UserError(f"'{name}' is neither a folder nor a name such as {MODELS['en']}")
    return cached_model(name, lambda into: _download(name, into)) / name


def _download(name: str, folder: Path) -> None:
    url = f"{MODELS_URL}/{name}.zip"
    print(f"Downloading {url}", file=sys.stderr)
    try:
        with urlopen(url, timeout=30) as answer, tempfile.TemporaryFile(dir=folder) as archive:
            with tqdm.wrapattr(archive, "write", total=answer.length) as counted:
                shutil.copyfileobj(answer, counted)
            zipfile.ZipFile(archive).extractall(folder)
    except (OSError, HTTPException, zipfile.BadZipFile) as error:
        raise UserError(
            f"cannot download {url} ({error}): check the network, or unpack a model and give "
            "its folder"
        ) from error


class Vosk:
    def __init__(self, choice: Choice) -> None:
        if choice.language == "yue" and not choice.model:
            raise UserError("Vosk has no Cantonese model: use whisper")
        vosk.SetLogLevel(-2)
        self._choice = choice
        self._language = "en" if choice.language == "auto" else choice.language
        self._models: dict[str, Any] = {}
        self._grammars: dict[Commands, str] = {}
        self._model(self._language)
        # Answers in lessons are English, and no turn should wait for a download.
        self._model("en")

    def begin(self, commands: Commands | None, in_lesson: bool) -> "_Decoding":
        language = "en" if in_lesson else self._language
        grammar = [self._grammar(commands)] if commands and self._choice.grammar else []
        recogniser = vosk.KaldiRecognizer(self._model(language), RATE, *grammar)
        recogniser.SetWords(True)
        return _Decoding(recogniser, language, self._choice.script)

    def _model(self, language: str) -> Any:
        name = (language == self._language and self._choice.model) or MODELS[language]
        if name not in self._models:
            folder = model_folder(name)
            try:
                self._models[name] = vosk.Model(str(folder))
            except Exception as error:  # Vosk raises nothing narrower.
                raise UserError(f"{folder} is not a Vosk model") from error
        return self._models[name]

    def _grammar(self, commands: Commands) -> str:
        """The catalogue's phrases in the model's own words, and a way out for other speech."""
        if commands not in self._grammars:
            model = self._model(self._language)
            phrases = {
                " ".join(in_words(phrase, lambda word: model.vosk_model_find_word(word) >= 0))
                for phrase in commands.phrases
            }
            grammar = json.dumps([*sorted(phrases - {""}), UNKNOWN], ensure_ascii=False)
            self._grammars = {commands: grammar}
        return self._grammars[commands]


def in_words(phrase: str, is_word: Callable[[str], bool]) -> list[str]:
    words = []
    for rest in phrase.split():
        while rest:
            ends = range(LONGEST_CHINESE_WORD, 0, -1) if has_chinese(rest) else [len(rest)]
            end = next((end for end in ends if is_word(rest[:end])), 0)
            words += [rest[:end]] if end else []
            rest = rest[end or ends[-1] :]
    return words


class _Decoding:
    def __init__(self, recogniser: Any, language: str, script: str) -> None:
        self._recogniser, self._language, self._script = recogniser, language, script
        self._words: list[tuple[str, float]] = []

    def feed(self, samples: Samples) -> str:
        if self._recogniser.AcceptWaveform(to_int16(samples).tobytes()):
            self._keep(self._recogniser.Result())
        return self._text(json.loads(self._recogniser.PartialResult())["partial"].split())

    def result(self, is_stale: Callable[[], bool]) -> Transcript:
        self._keep(self._recogniser.FinalResult())
        if not (text := self._text([])):
            return Transcript()
        confidence = math.prod(chance for _, chance in self._words)
        language = "zh" if has_chinese(text) else self._language
        return Transcript(text, language, confidence, tuple(self._words))

    def _keep(self, result: str) -> None:
        for word in json.loads(result).get("result", []):
            # A word outside the grammar may have been "don't".
            self._words.append((word["word"], 0.0 if word["word"] == UNKNOWN else word["conf"]))

    def _text(self, more: list[str]) -> str:
        words = [word for word, _ in self._words] + more
        return in_script(join([word for word in words if word != UNKNOWN]), self._script)
