"""The Pythons that the app is built with: this computer's own, or Windows' under Wine."""

import os
import platform
import shutil
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINDOWS_PYTHON = "3.11"  # Later ones ask Windows for its version in a way that Wine 8 lacks.
LEAST_MACOS = "11.0"


def is_systems_own(library: str) -> bool:
    """Every Linux desktop or Windows 10 has these, and an older copy would get in its way."""
    names = ("libstdc++.so", "libgcc_s.so", "api-ms-win-", "ucrtbase.dll")
    return library.lower().startswith(names)


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    # The game must come from its wheel, never from the checkout.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["MACOSX_DEPLOYMENT_TARGET"] = LEAST_MACOS
    subprocess.run(command, check=True, cwd=cwd, env=environment)


def need(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"Install {' and '.join(missing)} first: see docs/app.md.")


def native_python(work: Path, requirement: str) -> Path:
    """That of a virtual environment in `work`, with `requirement` installed."""
    python = work / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(work / "venv", with_pip=True, symlinks=sys.platform != "win32")
    run(python, "-m", "pip", "install", "-q", requirement)
    return python


def mac_python(work: Path, requirement: str) -> Path:
    """With wheels for the oldest macOS that the app promises. pip would pick this Mac's own."""
    python = native_python(work, "uv")
    chip = "aarch64" if platform.machine() == "arm64" else "x86_64"
    target = ("--python", python, "--python-platform", f"{chip}-apple-darwin")
    run(python, "-m", "uv", "pip", "install", "-q", "--reinstall", *target, requirement)
    return python


def on_windows(path: str | Path) -> str:
    if isinstance(path, str):
        return path
    _prefix, is_on_c, rest = str(path).rpartition("/drive_c")
    return ("C:" if is_on_c else "Z:") + rest.replace("/", "\\")


class Wine:
    """A Windows of its own in `work`. Leaving it ends whatever still runs there."""

    def __init__(self, work: Path, user: str = "builder") -> None:
        need("wine", "wineserver")
        self.work, self.prefix, self._python = work, work / f"wine-{user}", work / "python"
        self.interpreter = self._python / "python.exe"
        libraries = (self._python, self._python / "Library" / "bin")
        self._for_python = {"WINEPATH": ";".join(map(on_windows, libraries))}
        ours = ("PYTHON", "SDL_", "TALKING_STONES")
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(ours)} | {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # No offer to download Mono, and no menu entries on the Linux desktop. Wine 8's own C
            # runtime lacks functions that numpy needs.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
            "USER": user,
            "HOME": str(self.prefix / "home"),  # Or Documents would be the real one.
            "LC_ALL": "C.UTF-8",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_AUDIODRIVER": "dummy",  # With no sound card, SDL waits eight seconds for one.
        }

    def __enter__(self) -> "Wine":
        is_new = not (self.prefix / "system.reg").exists()
        (self.prefix / "home").mkdir(parents=True, exist_ok=True)
        # It stays up between programs, or each would wait for Windows to boot.
        subprocess.run(["wineserver", "--persistent"], env=self.environment, check=True)
        if is_new:
            self.run("wineboot", "-i")
            self.run("winecfg", "-v", "win10")
        return self

    def __exit__(self, *_error: object) -> None:
        for order in ("-k", "-w"):
            subprocess.run(["wineserver", order], env=self.environment, check=False)

    def catch_up_with_windows(self) -> None:
        """Add what Wine 8 lacks of Windows 10: a whole C runtime, and Rust's random numbers."""
        system = self.prefix / "drive_c/windows/system32"
        shutil.copy(self._python / "ucrtbase.dll", system)
        library, linker = "bcryptprimitives.dll", "x86_64-w64-mingw32-ld"
        if not (target := system / library).exists():
            need(linker)
            exports = self.prefix / "random.def"
            exports.write_text(f"LIBRARY {library}\nEXPORTS ProcessPrng=advapi32.SystemFunction036")
            run(linker, "--shared", "-e", "0", "-o", target, exports)

    def install(self, requirement: str) -> None:
        """Windows' Python comes from conda-forge, and its wheels from the usual index."""
        if not self.interpreter.exists():
            need("micromamba")
            source = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
            run(
                "micromamba",
                "create",
                "-yq",
                "-p",
                self._python,
                *source,
                f"python={WINDOWS_PYTHON}",
            )
        # Unlike pip, uv follows the dependencies of a system that it is not running on.
        run(
            *(native_python(self.work, "uv"), "-m", "uv", "pip", "install", "-q", requirement),
            *("--reinstall-package", "talking-stones", "--link-mode", "copy"),
            *("--python-platform", "windows", "--python-version", WINDOWS_PYTHON),
            *("--target", self._python / "Lib" / "site-packages"),
        )

    def python(self, *arguments: str | Path, cwd: Path | None = None) -> None:
        self.run(self.interpreter, *arguments, cwd=cwd)

    def _environment_for(self, program: str | Path) -> dict[str, str]:
        """The app must not find the libraries of the Python that built it."""
        return self.environment | (self._for_python if program == self.interpreter else {})

    def run(self, *command: str | Path, cwd: Path | None = None) -> None:
        # Windows' Python accepts a pipe for its output, and not a Linux file or terminal.
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as relay:
            try:
                subprocess.run(
                    ["wine", *map(on_windows, command)],
                    check=True,
                    cwd=cwd or self.work,
                    env=self._environment_for(command[0]),
                    stdin=subprocess.DEVNULL,
                    stdout=relay.stdin,
                    stderr=relay.stdin,
                )
            finally:
                with suppress(subprocess.TimeoutExpired):
                    relay.communicate(timeout=1)
                relay.kill()  # Wine's own services keep the pipe open.

    def start(self, *command: str | Path) -> "subprocess.Popen[bytes]":
        nowhere = subprocess.DEVNULL
        line = ["wine", *map(on_windows, command)]
        return subprocess.Popen(
            line,
            env=self._environment_for(command[0]),
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
        )
