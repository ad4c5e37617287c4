"""Sets up what the command needs, then becomes the command."""

import os
import sys
from pathlib import Path

from tutorbot_bringup import cli
from tutorbot_launcher import system_packages
from tutorbot_launcher.environment import Environment
from tutorbot_launcher.needs import listed
from tutorbot_launcher.tasks import complete
from tutorbot_launcher.workspace import Workspace
from tutorbot_runtime.paths import cache_dir

# Other commands fetch only the model that they use, when they use it.
_NEED_ALL_MODELS = ("demo", "up", "test", "bench")


def run(source: Path) -> int:
    if len(sys.argv) < 2 or sys.argv[1] not in cli.COMMANDS:
        # Help and typing mistakes are answered without installing anything.
        return cli.main()
    if sys.argv[1] == "dependencies":
        return cli.report_errors(lambda: _dependencies(source))
    return cli.report_errors(lambda: _launch(source, sys.argv[1]))


def _dependencies(source: Path) -> int:
    from tutorbot_launcher import dependencies

    args = cli.parse(sys.argv[1:])
    dependencies.install(source, testing=args.test, models=not args.no_models)
    return 0


def _launch(source: Path, command: str) -> int:
    cache = cache_dir()
    lock = cache / "setup.lock"
    testing = command in cli.NEED_A_CHECKOUT
    if testing and not (source / "benchmarks").is_dir():
        raise cli.needs_a_checkout(command)
    system_packages.install_for(source, lock, testing=testing)
    environment = Environment(source / "environment.yml", cache)
    workspace = Workspace(source, environment, cache)
    requirements = listed(source, "requirements", testing=False)
    tasks = [environment.task(), environment.wheels_task("ROS 2 and Python packages", requirements)]
    if testing:
        tools = listed(source, "requirements", testing=True)
        tasks.append(environment.wheels_task("the test tools", tools))
    tasks.append(workspace.build_task())
    if command in _NEED_ALL_MODELS:
        tasks += workspace.model_tasks()
    complete(tasks, lock)
    arguments = [str(environment.python), "-P", "-m", "tutorbot_bringup.cli", *sys.argv[1:]]
    os.execve(environment.python, arguments, workspace.variables())
