"""Draw lists, and the renderer that turns them into device calls."""
