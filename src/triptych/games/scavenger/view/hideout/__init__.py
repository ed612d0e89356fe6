"""The home screen: a subway maintenance room to walk about in."""
