from collections import Counter

import pytest

from triptych.core.rng import Rng
from triptych.core.texts import language_for


def test_the_rng_is_splitmix64():
    rng = Rng(0)
    assert [rng.below(2**64) for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_each_seed_and_name_has_a_stream_of_its_own():
    assert Rng.stream(1, "bag") == Rng.stream(1, "bag")
    assert len({Rng.stream(seed, name).below(2**64) for seed in range(50) for name in ("bag", "fire")}) == 100


def shares(draw, count=12_000):
    return {value: times / count for value, times in Counter(draw() for _ in range(count)).items()}


def test_draws_cover_their_range_evenly():
    rng = Rng.stream(1, "test")
    assert shares(lambda: rng.between(-1, 2)) == pytest.approx(dict.fromkeys(range(-1, 3), 0.25), abs=0.02)
    assert shares(lambda: rng.pick("ab")) == pytest.approx({"a": 0.5, "b": 0.5}, abs=0.02)
    orders = dict.fromkeys(["abc", "acb", "bac", "bca", "cab", "cba"], 1 / 6)
    assert shares(lambda: "".join(rng.shuffled("abc"))) == pytest.approx(orders, abs=0.02)


def test_draws_follow_their_weights():
    rng = Rng.stream(1, "test")
    assert shares(lambda: rng.weighted("abc", [1, 0, 3])) == pytest.approx({"a": 0.25, "c": 0.75}, abs=0.02)
    assert shares(lambda: (rng.percent(0), rng.percent(100))) == {(False, True): 1}


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        ([], "en"),
        (["fr-FR"], "en"),
        (["en-GB", "zh-TW"], "en"),
        (["ja-JP", "zh-TW", "en-US"], "zh-Hant"),
        (["zh_HK"], "zh-Hant"),
        (["zh_TW.UTF-8"], "zh-Hant"),
        (["zh-Hant-CN"], "zh-Hant"),
        (["zh-Hans-HK"], "zh-Hans"),
        (["zh-SG"], "zh-Hans"),
        (["ZH"], "zh-Hans"),
    ],
)
def test_the_first_system_language_that_we_have_is_chosen(tags, language):
    assert language_for(tags) == language
