"""What every game shares: the screen stack, menus, input, sound, saving and replays."""
