"""A new player's first minutes, in a real window."""

import time

from lesson_driver import play_the_lesson
from real_window import at_a_screen


def test_the_guided_battle_and_a_first_generation_are_played_by_keys_and_kept(tmp_path):
    def slowly(*keys):
        for key in keys:
            time.sleep(0.8)  # a quicker press would be taken for a double one
            player.press(key)

    with at_a_screen(tmp_path) as player:
        player.launch()
        slowly("Right", "Right", "Return", "Return")
        time.sleep(1)
        play_the_lesson(player)
        assert player.stored("SELECT CAST(won AS TEXT) FROM runs WHERE mode = 'lesson'") == 1

        player.press_until("a run", "Return", lambda saved: saved.get("generation") == 1)
        player.press_until("a purchase", "Return", lambda saved: saved["commands"])
        player.press("BackSpace", "e", "e", "Return")  # whether or not the growth is still in view
        saved = player.until_saved("the next generation", lambda saved: saved["generation"] == 2)
        assert [command.split()[0] for command in saved["commands"]] == ["buy", "pass"]
        (founder,) = [species for species in saved["species"] if species["ours"]]
        assert saved["commands"][0].split()[1] in founder["traits"]
