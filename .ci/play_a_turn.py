"""Start an installed game on the X display, play a turn with xdotool, and check what it kept."""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

PATIENCE = 60


def xdotool(command: str) -> str:
    return subprocess.check_output(["xdotool", *command.split()], text=True, timeout=PATIENCE)


def actions(home: Path) -> list[str]:
    for path in home.glob("saves/*/progress.json.gz"):
        try:
            record = json.loads(gzip.decompress(path.read_bytes()))["content"]["actions"]
        except FileNotFoundError:  # Caught between two renames.
            break
        return [action["type"] for action in record]
    return []


def repeat(command: str, until: Callable[[], bool]) -> None:
    """Screens ignore input for a moment after they open, and a busy machine draws that out."""
    give_up = time.monotonic() + PATIENCE
    while not until():
        if time.monotonic() > give_up:
            sys.exit(f"The game did not answer to: {command}")
        xdotool(f"{command} sleep 0.7")


def play(home: Path) -> None:
    window = xdotool("search --sync --onlyvisible --class talking-stones").split()[0]
    xdotool(f"windowfocus --sync {window}")
    move = f"mousemove --window {window}"
    stroke = (
        f"{move} 200 150 mousedown 1 sleep 0.1 {move} 300 200 {move} 400 150 sleep 0.1 mouseup 1"
    )
    read = "sleep 1.2 keydown space sleep 0.9 keyup space sleep 0.6"
    repeat(f"{read} {stroke}", lambda: "Touch" in actions(home))
    repeat("key space", lambda: "GotIt" in actions(home))
    repeat("key 2", lambda: "Award" in actions(home))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        settings = {"TALKING_STONES_HOME": folder, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        command = [sys.argv[1], "--players", "Ada,Ben,Zoë", "--seed", "1", "--language", "en"]
        game = subprocess.Popen(command, env=os.environ | settings | {"SDL_VIDEODRIVER": "x11"})
        try:
            play(home)
        finally:
            game.terminate()
        if game.wait(PATIENCE) != 0:
            sys.exit("The game did not close cleanly.")
        (album,) = home.glob("gallery/*/album.json")
        content = json.loads(album.read_bytes())["content"]
        if [score["stones"] for score in content["scores"]] != [1, 1, 0]:
            sys.exit(f"The wrong scores were kept: {content}")
        print(f"Ben guessed Ada's {content['captions'][0]['motif']} in a real window.")


if __name__ == "__main__":
    main()
