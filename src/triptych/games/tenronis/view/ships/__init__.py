"""The enemy's ships. Each flies nose down (-y) with its deck to the camera (+z), in cells of the field."""
