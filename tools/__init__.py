"""Programs that make the committed assets."""
