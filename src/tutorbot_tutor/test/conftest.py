import os
import shutil
import subprocess
from itertools import count
from tempfile import TemporaryDirectory

import psycopg
import pytest

from tutorbot_tutor import course
from tutorbot_tutor.learner import Task
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Tutor

NUMBERS = count()


@pytest.fixture(autouse=True)
def own_lessons(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTORBOT_HOME", str(tmp_path))


@pytest.fixture(scope="session")
def postgresql():
    """A real server on a Unix socket of its own. Gives the URL of a new database each time."""
    if "TUTORBOT_SOURCE" not in os.environ and not shutil.which("pg_ctl"):
        pytest.skip("a stock ROS installation has no PostgreSQL")
    # PostgreSQL refuses to run as root.
    user = ["unshare", "--user", "--map-user=1000", "--map-group=1000"] * (os.geteuid() == 0)
    with TemporaryDirectory() as folder:
        control = [*user, "pg_ctl", "--silent", "-D", f"{folder}/data"]
        subprocess.run(
            [*control, "init", "-o", "-U teacher -A trust -E UTF8 --no-sync"], check=True
        )
        subprocess.run(
            [*control, "start", "-l", f"{folder}/log", "-o", f"-k {folder} -h ''"], check=True
        )

        def new():
            with psycopg.connect(
                host=folder, user="teacher", dbname="postgres", autocommit=True
            ) as db:
                db.execute(f"CREATE DATABASE {(name := f'school{next(NUMBERS)}')}")
            return f"postgresql://teacher@/{name}?host={folder}"

        yield new
        subprocess.run([*control, "stop", "-m", "immediate"], check=True)


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    is_sqlite = request.param == "sqlite"
    return (
        str(tmp_path / "records.sqlite") if is_sqlite else request.getfixturevalue("postgresql")()
    )


@pytest.fixture(scope="module")
def tutor(tmp_path_factory):
    """One for each file, since what a seed gives depends on every turn before."""
    store = Store(str(tmp_path_factory.mktemp("records") / "records.sqlite"))
    return Tutor(store, seed=1, quick=True)


class Pupil:
    def __init__(self, tutor, level, has_robot):
        self._tutor, self._has_robot = tutor, has_robot
        self.id = find_or_add(tutor.store, f"pupil {next(NUMBERS)}", level=level).id
        self.now = None

    @property
    def record(self):
        return self._tutor.store.learner(self.id)

    @property
    def task(self):
        return (session := self.record.session) and session.task

    def do(self, action, text="", **more):
        turn = Turn(action, text, has_robot=self._has_robot, **more)
        return self._tutor.teach(self.id, turn, self.now).response

    def say(self, text, confidence=1.0):
        return self.do("answer", text, confidence=confidence)


@pytest.fixture(scope="module")
def pupil(tutor):
    return lambda level="beginner", has_robot=False: Pupil(tutor, level, has_robot)


@pytest.fixture
def doing(pupil):
    """A pupil who has started a lesson of these activities."""

    def start(*activities, grammar="past_simple", **options):
        course.save(
            "own",
            f"title: {{en: Own}}\nlevel: beginner\ngrammar: {grammar}\n"
            f"activities: [{', '.join(activities)}]\n"
            "words: [{word: football, picture: ⚽, zh-Hant: 足球}]\n"
            "examples: [We played football yesterday., She plays football with Ken.]\n"
            "questions: ['What did you do yesterday?']",
        )
        learner = pupil(**options)
        learner.opening = learner.do("start", lesson="own")
        return learner

    return start


@pytest.fixture
def facing(doing, tutor):
    """A pupil who has been set this very task."""

    def start(**fields):
        learner = doing("talk", "use")

        def set_task(record):
            record.session.task = Task(say="Go on.", lesson="own", **fields)
            return None, ()

        tutor.store.change(learner.id, set_task)
        return learner

    return start
