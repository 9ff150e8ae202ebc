"""A program that was double-clicked has no console, so what it prints goes into a message box."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress

from talking_stones.bundled import is_app

_MOST_LINES, _LONGEST_LINE = 30, 500


def is_unseen(*, could_be_a_click: bool) -> bool:
    """Whether nobody sees its output. On Windows it then has no streams at all."""
    if sys.stdout is None and sys.stderr is None:
        return True
    return is_app() and could_be_a_click and not (sys.stderr and sys.stderr.isatty())


def prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, _stream())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Windows' pipes know few letters.


def with_message_box(command: Callable[[], int]) -> int:
    """Show its output, or why it failed, and return its exit status."""
    output, errors = _stream(), _stream()
    with redirect_stdout(output), redirect_stderr(errors):
        try:
            status = command()
        except SystemExit as stop:  # From argparse, which has already said why.
            status = int(stop.code or 0)
    said, complaints = _read(output), _read(errors)
    with suppress(OSError):
        print(said, end="")
        print(complaints, end="", file=sys.stderr)
    if said or (status and complaints):
        from talking_stones.ui.shell.system import show_message_box

        show_message_box(_shortened(complaints + said), is_error=status != 0)
    return status


def _stream() -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(), "utf-8", "backslashreplace")


def _read(stream: io.TextIOWrapper) -> str:
    stream.seek(0)
    return stream.read()


def _shortened(text: str) -> str:
    """A message box cannot scroll, and its button must stay on the screen."""
    lines = [line[:_LONGEST_LINE] for line in text.replace("\0", "").splitlines()]
    return "\n".join([*lines[:_MOST_LINES], "…"] if len(lines) > _MOST_LINES else lines)
