"""Make the app that needs no Python: python tools/build_app.py linux|windows|macos --out DIR

Each is built on its own system, and the Windows one also on Linux, under Wine. See docs/app.md.
This script needs only the standard library, and installs the rest in its work folder.
"""

import argparse
import platform
import runpy
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from bundling.environments import ROOT, Wine, mac_python, native_python, need, run

HERE = ROOT / "tools" / "bundling"
VERSION = runpy.run_path(str(ROOT / "talking_stones" / "__init__.py"))["__version__"]
MOST_MEGABYTES = 75
_HOSTS = {"linux": ["linux"], "windows": ["win32", "linux"], "macos": ["darwin"]}


def freeze(system: str, work: Path) -> Path:
    """Run PyInstaller, and return the folder that it fills."""
    dist = work / "dist"
    shutil.rmtree(dist, ignore_errors=True)
    order: list[str | Path] = [
        *("-m", "PyInstaller", "--clean", "--noconfirm", "--log-level", "WARN"),
        *("--distpath", dist, "--workpath", work / "pyinstaller", HERE / "talking-stones.spec"),
    ]
    if system == "windows" and sys.platform == "linux":
        with Wine(work) as wine:
            wine.install(".[app]")
            wine.python(*order)
    else:
        python = mac_python if system == "macos" else native_python
        run(python(work, ".[app]"), *order, cwd=work)
    return dist


def pack_linux(dist: Path, made: Path, out: Path) -> list[Path]:
    folder = _move(dist / "talking-stones", out / "talking-stones")
    for file in (made / "LICENCES.txt", made / "icon.png", *(HERE / "linux").iterdir()):
        shutil.copy(file, folder)
    name = out / f"talking-stones-{VERSION}-linux-{platform.machine()}"
    return [Path(shutil.make_archive(str(name), "xztar", out, folder.name))]


def pack_windows(dist: Path, made: Path, out: Path) -> list[Path]:
    folder = _move(dist / "talking-stones", out / "Talking Stones")
    shutil.copy(made / "LICENCES.txt", folder)
    name = f"talking-stones-{VERSION}-windows-x64"
    portable = shutil.make_archive(str(out / f"{name}-portable"), "zip", out, folder.name)
    installer = out / f"{name}-setup.exe"
    kilobytes = sum(file.stat().st_size for file in folder.rglob("*")) // 1024
    values = {"VERSION": VERSION, "APP": folder, "ICON": made / "icon.ico", "OUT": installer}
    defines = (f"-D{key}={value}" for key, value in {**values, "KILOBYTES": kilobytes}.items())
    run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
    return [installer, Path(portable)]


def pack_macos(dist: Path, made: Path, out: Path) -> list[Path]:
    app, contents = _move(dist / "Talking Stones.app", out / "Talking Stones.app"), dist / "image"
    contents.mkdir()
    run("ditto", app, contents / app.name)  # It keeps the links and the signature.
    (contents / "Applications").symlink_to("/Applications")
    shutil.copy(made / "LICENCES.txt", contents)
    chip = "apple-silicon" if platform.machine() == "arm64" else "intel"
    image = out / f"talking-stones-{VERSION}-macos-{chip}.dmg"
    options = ("-ov", "-fs", "HFS+", "-format", "ULMO", "-volname", "Talking Stones")
    run_with_retries("hdiutil", "create", *options, "-srcfolder", contents, image)
    return [image]


def run_with_retries(*command: str | Path, pauses: tuple[float, ...] = (5, 15, 45)) -> None:
    """On hosted Macs, hdiutil now and then fails with "Resource busy"."""
    for pause in pauses:
        with suppress(subprocess.CalledProcessError):
            return run(*command)
        time.sleep(pause)
    return run(*command)


def _move(source: Path, target: Path) -> Path:
    if target.exists():
        # A checkout of the game has the same name as the Linux app.
        if not any((target / inside).is_dir() for inside in ("_internal", "Contents")):
            sys.exit(f"{target} is in the way, and is not an earlier build. Choose another --out.")
        shutil.rmtree(target)
    return Path(shutil.move(source, target))


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the app that needs no Python.")
    parser.add_argument("system", choices=list(_HOSTS))
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--work", type=Path, metavar="DIR", help="default: build/SYSTEM")
    options = parser.parse_args()
    system, out = options.system, options.out.resolve()
    if sys.platform not in _HOSTS[system]:
        sys.exit(
            f"The {system} app cannot be built on this system. The release workflow builds it."
        )
    if system == "windows":
        need("makensis")
    work = (options.work or ROOT / "build" / system).resolve()
    pack = {"linux": pack_linux, "windows": pack_windows, "macos": pack_macos}[system]
    try:
        for folder in (out, work):
            folder.mkdir(parents=True, exist_ok=True)
        downloads = pack(freeze(system, work), work / "pyinstaller" / "talking-stones", out)
    except (OSError, subprocess.SubprocessError) as error:
        sys.exit(f"The build failed: {error}")
    for file in downloads:
        megabytes = file.stat().st_size / 1e6
        print(f"{megabytes:.1f} MB  {file}")
        if megabytes > MOST_MEGABYTES:
            sys.exit(f"That is more than {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
