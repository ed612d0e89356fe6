"""The desktop host: pygame-ce and moderngl."""
