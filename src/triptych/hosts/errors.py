class NoGraphics(Exception):
    """This machine cannot draw the games. The message says what to do about it."""

    def __init__(self, cause: object) -> None:
        super().__init__(
            f"Triptych needs a display and OpenGL 3.3, and could not get them ({cause}).\n"
            "Run it on a desktop, with a graphics driver that is up to date. On Debian or Ubuntu:\n"
            "    sudo apt install libgl1 libegl1 libgl1-mesa-dri\n"
            "Or play in a browser, which needs only WebGL2:\n"
            "    triptych web serve"
        )
        self.cause = str(cause)


class Missing(Exception):
    """A program or a download that a command needs cannot be had. The message says what to do about it."""
