"""Comparing creatures by outline alone, with no graphics device."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from triptych.games.clade.view.creatures.designs import Form, book, recipe
from triptych.games.clade.view.creatures.model import Array, model
from triptych.games.clade.view.creatures.shapes import EGG, TRIANGLE

_CELLS = 32
_RARE_KITS = ("flier", "fowl", "beast")  # insects on the wing, birds and mammals


@lru_cache(maxsize=256)
def _outline(form: Form) -> Array:
    """Which cells of a square the body covers, when it is centred there and as large as fits."""
    solids = model(form).solids
    left, bottom, right, top = solids.box()
    steps = ((np.arange(_CELLS) + 0.5) / _CELLS - 0.5) * max(right - left, top - bottom)
    cells = (complex(left + right, bottom + top) / 2 + steps + 1j * steps[:, None]).ravel()
    a, b, c = solids.corners.T[..., None]
    start, end, _ = solids.radii.T[..., None]
    length = np.maximum(abs(b - a), 1e-3)
    local = (cells - a) * np.where(a == b, 1, (b - a).conj() / length)  # x runs from a to b
    share = np.clip(local.real / length, 0, 1)
    in_capsule = abs(local - share * length) <= start + (end - start) * share
    in_egg = np.hypot(2 * local.real / length - 1, local.imag / np.maximum(start, 1e-3)) <= 1
    sides = sum(np.sign(((cells - p) * (q - p).conj()).imag) for p, q in ((a, b), (b, c), (c, a)))
    shape = solids.shape[:, None]
    inside = np.select([shape == TRIANGLE, shape == EGG], [np.abs(sides) == 3, in_egg], in_capsule)
    return np.asarray(inside.any(axis=0))


def likeness(one: Form, other: Form) -> float:
    """The share of what either covers that both do."""
    return float((_outline(one) & _outline(other)).sum() / (_outline(one) | _outline(other)).sum())


def most_unlike(forms: Sequence[Form], count: int) -> list[Form]:
    """One of each rare kind that is there, and then always the form least like any taken so far."""
    plans = {form: recipe(form).plan for form in forms}
    nearest = dict.fromkeys(forms, 0.0)
    taken: list[Form] = []
    kits = list(_RARE_KITS)
    while nearest and len(taken) < count:
        kit = kits.pop() if kits else None
        wanted = [form for form in nearest if kit is None or kit in book().plans[plans[form]].uses]
        if wanted:
            taken.append(new := min(wanted, key=nearest.__getitem__))
            del nearest[new]
            for form, before in nearest.items():
                nearest[form] = max(before, 1 if plans[form] == plans[new] else likeness(form, new))
    return taken
