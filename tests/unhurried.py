"""`python -m triptych` at 12 frames a second. The game's time runs as fast as ever."""

from triptych.cli.main import main
from triptych.hosts.desktop.window import Window

_open = Window.__init__


def _open_unhurried(window, *arguments, **options):
    _open(window, *arguments, **options)
    window._period = 1 / 12


if __name__ == "__main__":
    Window.__init__ = _open_unhurried
    main()
