from pathlib import Path

from setuptools import setup

SHARE = "share/tutorbot_bringup"

# `config` and `launch` are links to the repository's top level.
shared = [
    (f"{SHARE}/{file.parent}", [str(file)])
    for folder, pattern in [("config", "**/*.*"), ("launch", "*.py")]
    for file in Path(folder).glob(pattern)
]
setup(
    data_files=[
        ("share/ament_index/resource_index/packages", ["resource/tutorbot_bringup"]),
        (SHARE, ["package.xml"]),
        *shared,
    ]
)
