"""Installs environment.yml's conda packages. A script, run where py-rattler is installed."""

import asyncio
import shutil
import sys
from pathlib import Path

import rattler
import yaml

# A gigabyte of headers, manuals and developers' tools that come with Gazebo and are never used.
_UNUSED = """
    include/[!p]* lib/*.a lib/libclang* lib/openvino-* opt/bullet bin/ccmake bin/cpack
    share/doc share/gir-1.0 share/info share/locale share/man share/OGRE/Media/volumeTerrain
"""


async def install(specification: Path, prefix: Path, downloads: Path) -> None:
    wanted = yaml.safe_load(specification.read_text(encoding="utf-8"))
    *packages, wheels = wanted["dependencies"]
    records = await rattler.solve(
        wanted["channels"],
        packages,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(f"Downloading {len(records)} packages, {megabytes:.0f} MB", flush=True)
    await rattler.install(records, prefix, cache_dir=downloads, execute_link_scripts=False)
    for unused in [path for pattern in _UNUSED.split() for path in prefix.glob(pattern)]:
        if unused.is_dir() and not unused.is_symlink():
            shutil.rmtree(unused)
        else:
            unused.unlink()
    (prefix / "ros-requirements.txt").write_text("\n".join(wheels["pip"]))


if __name__ == "__main__":
    try:
        asyncio.run(install(*map(Path, sys.argv[1:])))
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        sys.exit(str(error))
