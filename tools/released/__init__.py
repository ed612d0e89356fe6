"""Records what a release stores and offers, as fixtures that every later release is tested against."""
