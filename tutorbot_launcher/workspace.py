"""Builds the packages with colcon, in the cache, and only those that changed."""

import os
import shutil
from functools import partial
from pathlib import Path

from tutorbot_launcher.environment import SITE_PACKAGES, Environment
from tutorbot_launcher.needs import with_models
from tutorbot_launcher.tasks import Task, call, digest

_NOT_BUILT = shutil.ignore_patterns("test", "__pycache__", "*.egg-info", ".*")


def fingerprint(package: Path) -> str:
    files = []
    for folder, subfolders, names in os.walk(package, followlinks=True):
        ignored = _NOT_BUILT(folder, subfolders + names)
        subfolders[:] = set(subfolders) - ignored
        for name in set(names) - ignored:
            status = os.stat(path := os.path.join(folder, name))
            files.append((path, status.st_size, status.st_mtime_ns))
    return digest(sorted(files))


class Workspace:
    def __init__(self, source: Path, environment: Environment, cache: Path) -> None:
        self._source = source
        self._environment = environment
        self._root = cache / "workspaces" / digest(str(source), environment.key)
        self._packages = sorted(file.parent for file in source.glob("src/*/package.xml"))

    def build_task(self) -> Task:
        prints = {package: fingerprint(package) for package in self._packages}
        stamp = self._root / "built"
        return Task("Building the workspace", stamp, digest(prints), partial(self._build, prints))

    def model_tasks(self) -> list[Task]:
        return [
            Task(
                f"Checking the models of {package.name}",
                self._root / f"{package.name}.models",
                fingerprint(package),
                partial(self._prefetch, package.name),
            )
            for package in with_models(self._source)
        ]

    def variables(self) -> dict[str, str]:
        """What sourcing the install space would give, without the cost of running its scripts."""
        variables = self._environment.variables() | {"TUTORBOT_SOURCE": str(self._source)}
        prefixes = [self._root / "install" / package.name for package in self._packages]
        for name, folder in [
            ("AMENT_PREFIX_PATH", ""),
            ("PYTHONPATH", SITE_PACKAGES),
            ("LD_LIBRARY_PATH", "lib"),
        ]:
            paths = [str(prefix / folder) for prefix in prefixes] + [variables.get(name, "")]
            variables[name] = ":".join(filter(None, paths))
        return variables

    def _build(self, prints: dict[Path, str]) -> None:
        stamps = {package: self._root / f"{package.name}.built" for package in prints}
        changed = [
            package
            for package, stamp in stamps.items()
            if not stamp.exists() or stamp.read_text() != prints[package]
        ]
        for package in changed:
            stamps[package].unlink(missing_ok=True)
            # From nothing, so that a deleted file does not stay installed.
            for space in ("src", "build", "install"):
                shutil.rmtree(self._root / space / package.name, ignore_errors=True)
            # A copy, because ROS's code generators cannot work under every folder name.
            shutil.copytree(package, self._root / "src" / package.name, ignore=_NOT_BUILT)
        if not changed:
            return
        # The wheels' prefix has no set-up scripts, which colcon would warn about.
        command = ["colcon", "--log-level", "error", "--log-base", os.devnull, "build"]
        command += ["--base-paths", "src", "--event-handlers", "desktop_notification-"]
        command += ["--packages-select", *(package.name for package in changed)]
        command += ["--cmake-args", "--no-warn-unused-cli", "-DBUILD_TESTING=OFF"]
        command += [f"-DPython3_EXECUTABLE={self._environment.python}"]
        call(command, "the build failed", self._environment.variables(), self._root)
        for package in changed:
            stamps[package].write_text(prints[package])

    def _prefetch(self, package: str) -> None:
        call(
            [self._environment.python, "-P", "-m", "tutorbot_bringup.fetch_models", package],
            "cannot fetch the models",
            self.variables(),
        )
