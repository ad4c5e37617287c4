import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from tutorbot_launcher import path_hook

ROOT = Path(__file__).parents[2]


def python(code, *arguments, cwd):
    command = [sys.executable, "-S", "-c", code, *arguments]
    variables = {"PATH": os.environ["PATH"]}
    return subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True)


def test_the_wheel_carries_the_whole_workspace_and_runs_without_the_checkout(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    source = tmp_path / "tutorbot_launcher/source"
    wanted = ["environment.yml", "src/*/package.xml", "src/*/resource/*"]
    wanted += ["src/*/config/**/*.*", "src/*/launch/*.py", "src/*/*/models/*.zip"]
    for pattern in wanted:
        originals = [file.relative_to(ROOT) for file in ROOT.glob(pattern)]
        assert originals
        assert [file for file in originals if not (source / file).is_file()] == []

    main = "import sys, tutorbot_launcher.entry as entry; sys.exit(entry.main())"
    assert "demo" in python(main, "--help", cwd=tmp_path).stdout
    refused = python(main, "test", cwd=tmp_path)
    assert (refused.returncode, "in a checkout" in refused.stderr) == (2, True)


def test_only_programs_that_import_tutorbot_get_its_packages(tmp_path):
    (tmp_path / "private").mkdir()
    for name in ("private/pinned", "tutorbot_speech", "tutorbot_interfaces"):
        (tmp_path / f"{name}.py").touch()
    shutil.copy(path_hook.__file__, tmp_path)
    hooked = "import path_hook; path_hook.install('private'); import "
    assert python(f"{hooked}tutorbot_speech, pinned", cwd=tmp_path).returncode == 0
    assert "'pinned'" in python(f"{hooked}tutorbot_interfaces, pinned", cwd=tmp_path).stderr
