"""Where a bundle starts: the usual command line, for a program that may have no terminal."""

import io
import multiprocessing
import os
import sys
import textwrap
import tomllib
import traceback
from contextlib import redirect_stderr, suppress
from pathlib import Path

# Each needs an extra, or a Python to start.
NEEDS_AN_INSTALL = (["balance"], ["bench"], ["web"], ["replay", "export"])
_LINES_IN_A_BOX = 12


def run(arguments: list[str]) -> BaseException | None:
    """Answers what it failed with, having told standard error."""
    try:
        for command in NEEDS_AN_INSTALL:
            if arguments[: len(command)] == command:
                print(
                    f"triptych: `{' '.join(command)}` is not in this bundle; "
                    "it needs Triptych installed with Python 3.11 or later",
                    file=sys.stderr,
                )
                sys.exit(3)
        from triptych.cli.main import main

        main()
    except SystemExit as ending:
        return ending if ending.code else None
    except Exception as error:
        traceback.print_exc()
        return error
    return None


def keep_log(said: str) -> Path | None:
    from triptych.store.database import default_folder

    path = default_folder() / "last-error.txt"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(said, "utf-8", errors="replace")
    except OSError:
        return None
    return path


def show_failure(failure: BaseException, said: str) -> None:
    """SDL's own box, which needs no OpenGL."""
    import pygame

    from triptych.core.texts import language_for
    from triptych.hosts.errors import NoGraphics

    language = language_for(f"{tag['language']}-{tag['country']}" for tag in pygame.system.get_pref_locales())
    if sys.platform == "linux":
        language = "en"  # SDL draws this box in X11's own fonts, which seldom have Chinese
    words = tomllib.loads(Path(__file__).with_name("texts.toml").read_text("utf-8"))[language]
    lines = [part for line in said.splitlines() for part in textwrap.wrap(line, 90)]
    if isinstance(failure.__context__, NoGraphics):
        message = [words["no_graphics"]]
    else:
        message = [words["stopped"], "\n".join(lines[-_LINES_IN_A_BOX:])]
    if log := keep_log(said):
        message.append(words["log"].format(path=log))
    with suppress(pygame.error):  # no display at all
        pygame.display.message_box(words["title"], "\n\n".join(message), "error")


def start(arguments: list[str]) -> int:
    """A failure that nobody could read on standard error is shown in a box."""
    is_unseen = sys.stderr is None or not (arguments or sys.stderr.isatty())
    # Windows gives a windowed program no streams.
    sys.stdout = sys.stdout or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or sys.stdout
    if is_unseen:
        with redirect_stderr(io.StringIO()) as said:
            failure = run(arguments)
        sys.stderr.write(said.getvalue())
        if failure:
            show_failure(failure, said.getvalue())
    else:
        failure = run(arguments)
    code = getattr(failure, "code", None)
    return code if isinstance(code, int) else int(failure is not None)


if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker is this same program, started again
    sys.exit(start(sys.argv[1:]))
