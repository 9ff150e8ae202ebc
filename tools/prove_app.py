"""Try a built app as a family would. Run it on Linux, under `xvfb-run`: see docs/app.md.

python tools/prove_app.py linux|windows --out DIR     what build_app.py left in DIR
python tools/prove_app.py tests [PYTEST'S ARGUMENTS]  the test suite, with Windows' Python
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))  # For tests.support.

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from bundling.desktop import (
    NEW_GAME,
    Game,
    eventually,
    expect,
    gold_button_shows,
    seconds_to_title,
    windows,
)
from bundling.environments import ROOT, Wine, need

from talking_stones import __version__

USER = "Zoë Ωμέγα 山田"


def prove_linux(out: Path, work: Path, scratch: Path) -> None:
    user = scratch / USER
    shutil.unpack_archive(next(out.glob(f"*-{__version__}-linux-*.tar.xz")), user)
    app, pip = user / "talking-stones" / "talking-stones", work / "venv/bin/talking-stones"
    home = user / ".local/share/talking-stones"
    environment = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY", "PATH")}
    environment |= {"HOME": str(user), "LANG": "C.UTF-8", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    running: list[subprocess.Popen[bytes]] = []

    def start(*command: str | Path) -> None:
        running.append(subprocess.Popen(command, env=environment, cwd=scratch))

    def kill() -> None:
        while running:
            running[-1].kill()
            running.pop().wait()
        eventually(lambda: not windows())

    try:
        check = subprocess.run([app, "--self-check", user / "check"], env={"HOME": str(user)})
        expect(check.returncode == 0, "the self-check passes, with no display and no PATH")
        subprocess.run([app.with_name("add-to-menu.sh")], env=environment, check=True)
        entry = user / ".local/share/applications/talking-stones.desktop"
        expect(subprocess.run(["desktop-file-validate", entry]).returncode == 0, "the menu has it")
        for name, program in (("app", app), ("pip install", pip)):
            print(f"{seconds_to_title(partial(start, program), kill):.2f} s to the title: {name}")
        start(pip, *NEW_GAME)
        Game(home).shape()
        kill()
        start(app, "--resume")
        Game(home).finish_the_motif()
        kill()
        start(app)
        Game(home).export_a_picture(user / "Documents" / "Talking Stones")
    finally:
        kill()


def prove_windows(out: Path, work: Path) -> None:
    wine = Wine(work, USER)
    shutil.rmtree(wine.prefix, ignore_errors=True)
    user = wine.prefix / "drive_c" / "users" / USER
    home, folder = user / "AppData/Local/talking-stones", user / "AppData/Local/Programs"
    app = folder / "Talking Stones" / "Talking Stones.exe"
    installer = next(out.glob(f"*-{__version__}-*-setup.exe"))

    def kill() -> None:
        for program in (app.name, "python.exe"):
            wine.start("taskkill", "/f", "/im", program).wait()
        eventually(lambda: not windows())

    def is_listed() -> bool:
        key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\talking-stones"
        return wine.start("reg", "query", key).wait() == 0

    with wine:
        wine.catch_up_with_windows()
        expect(wine.start(installer, "/S").wait() == 0 and app.exists(), f"it installs for {USER}")
        shortcuts = list(user.glob("AppData/Roaming/**/Talking Stones.lnk"))
        expect(shortcuts and is_listed(), "the Start menu and the list of programs have it")
        wine.run(app, "--self-check", user / "check")
        shutil.unpack_archive(next(out.glob(f"*-{__version__}-*-portable.zip")), user / "stick")
        portable = user / "stick" / "Talking Stones" / app.name
        expect(
            wine.start(portable, "--self-check", user / "check").wait() == 0, "the zip works too"
        )

        wine.start("start", app, "--resume")
        expect(eventually(windows), "with no console, a failure opens a message box")
        kill()
        pip = (wine.interpreter, "-m", "talking_stones")
        for name, command in (("app", (app,)), ("pip install", pip)):
            seconds = seconds_to_title(partial(wine.start, *command), kill)
            print(f"{seconds:.2f} s to the title: {name}")

        print("A game that the pip install began:")
        wine.start(*pip, *NEW_GAME)
        Game(home).shape()
        kill()
        wine.start(app, "--resume")
        Game(home).finish_the_motif()
        kill()

        print("A game of the app's own, killed, and resumed after an upgrade:")
        wine.start(app, *NEW_GAME)
        game = Game(home)
        expect(eventually(lambda: len(list(home.glob("saves/*"))) == 2), "it has its own save")
        game.shape()
        expect(wine.start(installer, "/S").wait() == 2, "an open game is not upgraded")
        kill()
        (leftover := app.with_name("_internal") / "of-the-old-version.dll").touch()
        expect(wine.start(installer, "/S").wait() == 0 and not leftover.exists(), "it upgrades")
        wine.start(app, "--resume")
        Game(home).finish_the_motif()
        kill()

        wine.start(app)
        Game(home).export_a_picture(user / "Documents" / "Talking Stones")
        kill()

        kept = _contents(home, user / "Documents")
        wine.start(app.with_name("Uninstall.exe"), "/S").wait()
        expect(eventually(lambda: not is_listed()), "it uninstalls")
        expect(not app.parent.exists() and not shortcuts[0].exists(), "nothing of it is left")
        expect(kept == _contents(home, user / "Documents"), f"the family's {len(kept)} files stay")

    # Wine 8 cannot follow a shortcut into a folder with non-Latin letters.
    with Wine(work) as plain:
        plain.catch_up_with_windows()
        plain.run(installer, "/S")
        plain.start("start", next(plain.prefix.glob("drive_c/users/*/AppData/**/Talking*.lnk")))
        expect(eventually(gold_button_shows), "the Start menu's entry opens the game")


def _contents(*folders: Path) -> dict[Path, bytes]:
    return {f: f.read_bytes() for folder in folders for f in folder.rglob("*") if f.is_file()}


def run_tests(work: Path, arguments: list[str]) -> None:
    with Wine(work) as wine:
        wine.install(".[test]")
        wine.catch_up_with_windows()
        wine.python("-m", "pytest", "-p", "no:cacheprovider", *arguments, cwd=ROOT)


def main() -> None:
    parser = argparse.ArgumentParser(description="Try a built app.", allow_abbrev=False)
    parser.add_argument("what", choices=["linux", "windows", "tests"])
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR")
    parser.add_argument("--work", type=Path, metavar="DIR", help="as it was given to build_app.py")
    options, for_pytest = parser.parse_known_args()
    system = "linux" if options.what == "linux" else "windows"
    out, work = options.out.resolve(), (options.work or ROOT / "build" / system).resolve()
    work.mkdir(parents=True, exist_ok=True)
    try:
        if options.what == "tests":
            return run_tests(work, for_pytest)
        need("xdotool")
        if not any(out.glob(f"*-{__version__}-{system}-*")):
            sys.exit(f"Build it first: python tools/build_app.py {system} --out {out}")
        if system == "windows":
            return prove_windows(out, work)
        with tempfile.TemporaryDirectory() as scratch:
            return prove_linux(out, work, Path(scratch))
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
