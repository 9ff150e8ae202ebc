"""Finds the licence of every file that goes into the app, and stops the build if one has none."""

import json
import os
import platform
import re
import shutil
import ssl
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib import metadata
from pathlib import Path

from talking_stones.bundled.notices import Licence, notice_of, notices

EXTRA = Path(__file__).parent / "licences"
"""What a package's wheel leaves out, under the package's name."""
_PYTHON = Path(sys.base_prefix)


def of_everything(files: Iterable[Path]) -> list[Licence]:
    packages = {
        _key(str(package.locate_file(file))): package
        for package in metadata.distributions()
        for file in package.files or ()
    }
    from_conda = dict(_conda_files())
    # PyInstaller's own launcher is the program.
    launcher = replace(
        notice_of(metadata.distribution("pyinstaller")), licence="GPL with exception"
    )
    found = [*notices(), _python(), launcher]
    used, strangers = set(), []
    for file in files:
        if package := packages.get(_key(file)):
            used.add(package)
            if package.name == "pygame-ce":
                _check_is_listed(file)
        elif notice := from_conda.get(_key(file)):
            found.append(notice)
        elif file.name.lower().startswith(("libssl", "libcrypto")):
            # They come with Python, whose licence file leaves them out.
            found.append(Licence("OpenSSL", ssl.OPENSSL_VERSION.split()[1], "Apache-2.0", ""))
        elif file.is_file() and file.name != "base_library.zip" and not _is_pythons(file):
            strangers.append(file)
    named = {"talking-stones", *(notice.name for notice in found)}
    found += [notice_of(package) for package in used if package.name not in named]
    found += map(_from_debian, strangers)
    by_name = {notice.name.lower(): notice for notice in found}
    return [_completed(by_name[name]) for name in sorted(by_name)]


def _key(file: str | Path) -> str:
    return os.path.normcase(os.path.normpath(file))


def _is_pythons(file: Path) -> bool:
    is_shared = Path("/usr") == _PYTHON
    home = Path(sysconfig.get_path("stdlib")) if is_shared else _PYTHON
    return file.resolve().is_relative_to(home.resolve())


def _completed(notice: Licence) -> Licence:
    if (extra := EXTRA / f"{notice.name}.txt").exists():
        notice = replace(notice, text=f"{notice.text}\n\n{extra.read_text('utf-8')}")
    if not notice.text.strip():
        sys.exit(f"{notice.name} comes with no licence text. Put it in {extra}")
    return notice


def _check_is_listed(file: Path) -> None:
    if re.search(r"\.(dll|dylib|so\.[\d.]+)$", file.name):
        library = re.split(r"[-.]", file.name.removeprefix("lib"))[0]
        extra = EXTRA / "pygame-ce.txt"
        headings = " ".join(re.findall(r"^--- (.*) ---$", extra.read_text("utf-8"), re.MULTILINE))
        if library.lower() not in re.findall(r"\w+", headings.lower()):
            sys.exit(f"pygame-ce now brings {file.name}. Put its licence in {extra}")


def _python() -> Licence:
    folders = (Path(sysconfig.get_path("stdlib")), _PYTHON)
    files = (file for folder in folders for file in folder.glob("LICENSE*.txt"))
    return Licence("Python", platform.python_version(), "PSF-2.0", _read(files))


def _conda_files() -> Iterator[tuple[str, Licence]]:
    for record in _PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        plain = (f for f in texts if f.is_file() and f.suffix.lower() not in (".docx", ".rtf"))
        licence = package.get("license", "").removeprefix("LicenseRef-")
        notice = Licence(package["name"], package["version"], licence, _read(plain))
        yield from ((_key(_PYTHON / file), notice) for file in package["files"])


def _from_debian(file: Path) -> Licence:
    if shutil.which("dpkg-query"):
        # Packages name a library under /lib or /usr/lib, whichever it is found by.
        pattern = f"*/{file.resolve().parent.name}/{file.resolve().name}"
        owner = subprocess.run(["dpkg-query", "-S", pattern], capture_output=True, text=True)
        if name := owner.stdout.partition(":")[0]:
            text = _read([Path("/usr/share/doc", name, "copyright")])
            cited = set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))
            return Licence(
                name,
                "",
                "see its text",
                f"{text}\n\n{_read(filter(Path.exists, map(Path, cited)))}",
            )
    sys.exit(f"The licence of {file} is unknown. Build with a Python from conda-forge.")


def _read(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8", "replace") for file in sorted(files))
