"""What lies behind Settings: About, and the folder for exports."""

from collections.abc import Callable

from tests.support.driver import Driver


def tour(play: Driver, shot: Callable[[str], None]) -> None:
    root = play.store.home.root
    for name in ("Holidays", "School"):
        (root / name).mkdir(parents=True)
    (root / "exports").write_text("in the way")
    play.click("Settings")
    shot("settings-files")
    play.click("About")
    shot("about")
    play.click("Check that the game works")
    shot("self-check")
    play.press("escape")
    play.click("page +")
    shot("about-more")
    play.click("Save the licence texts")
    play.wait_until(lambda: play.has("Choose a folder"))
    shot("export-refused")
    play.click("Choose a folder")
    shot("choose-a-folder")
    play.click("Drives")
    shot("drives")
    play.press("escape", "escape", "escape", "escape")
