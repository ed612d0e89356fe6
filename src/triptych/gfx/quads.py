"""The one record that all 2D drawing is made of. A material is the fragment shader that reads it."""

import struct
from functools import cache
from pathlib import Path

import numpy as np

from triptych.gfx.device import Attribute, Stream

SHADERS = Path(__file__).parent / "shaders"

# centre; half size; angle, margin, additive; four numbers for the material; top, bottom and edge colours
pack_quad = struct.Struct("<11f3I").pack
QUAD = np.dtype([("rect", "<f4", 4), ("form", "<f4", 3), ("params", "<f4", 4), ("colors", "<u4", 3)])
QUAD_STREAM = Stream(
    (
        Attribute("a_rect", 4),
        Attribute("a_form", 3),
        Attribute("a_params", 4),
        Attribute("a_top", 4, "byte"),
        Attribute("a_bottom", 4, "byte"),
        Attribute("a_edge", 4, "byte"),
    ),
    per_instance=True,
)

Material = str


@cache
def shader(name: str) -> str:
    return (SHADERS / name).read_text("utf-8")


def material(path: Path) -> Material:
    """A fragment shader, after the inputs and helpers that every material has."""
    return shader("material.glsl") + path.read_text("utf-8")


SHAPE = material(SHADERS / "shape.frag")
FILL = material(SHADERS / "fill.frag")
ARC = material(SHADERS / "arc.frag")
GLYPH = material(SHADERS / "glyph.frag")
PICTURE = material(SHADERS / "picture.frag")
