"""The look of the journal, which every page and the HUD share."""
