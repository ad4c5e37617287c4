"""Runs the programs of the node table, one process each."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Self

from tutorbot_bringup import processes
from tutorbot_bringup.nodes import PROGRAMS
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file


class Stack:
    """`parameters` override params.yaml by node; `arguments` go on a program's command line."""

    def __init__(
        self,
        logs: Path,
        names: Iterable[str] = PROGRAMS,
        parameters: Mapping[str, Mapping[str, object]] | None = None,
        arguments: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.logs = logs
        self.names = list(names)
        self.processes: dict[str, processes.Process] = {}
        self._parameters = parameters or {}
        self._arguments = arguments or {}

    def __enter__(self) -> Self:
        self.logs.mkdir(parents=True, exist_ok=True)
        try:
            for name in self.names:
                self.log(name).unlink(missing_ok=True)
                self.start(name)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        processes.stop(self.processes.values())

    @property
    def nodes(self) -> list[str]:
        return [name for name in self.names if PROGRAMS[name].is_node]

    def log(self, name: str) -> Path:
        return self.logs / f"{name}.log"

    def start(self, name: str) -> None:
        """Starts a program, in place of any earlier run of it."""
        if name in self.processes:
            processes.stop([self.processes[name]])
        program = PROGRAMS[name]
        command = [processes.executable(program.package, name), *self._arguments.get(name, ())]
        if program.is_node:
            command += ["--ros-args", "--disable-external-lib-logs"]
            command += ["--params-file", str(config_file("params.yaml"))]
            if values := self._parameters.get(name):
                # A file, because `-p` loses to a node's own section in params.yaml.
                overrides = self.logs / f"{name}.yaml"
                section = {f"/**/{name}": {"ros__parameters": values}}
                overrides.write_text(json.dumps(section, ensure_ascii=False), encoding="utf-8")
                command += ["--params-file", str(overrides)]
        self.processes[name] = processes.start(command, self.log(name))

    def ended(self) -> list[str]:
        return [name for name, process in self.processes.items() if process.poll() is not None]

    def why_ended(self, name: str) -> str:
        return f"{name} has stopped: {processes.last_words(self.processes[name], self.log(name))}"

    def check(self) -> None:
        """Raises if any program has ended."""
        for name in self.ended():
            raise UserError(self.why_ended(name))
