"""The shaders on real drivers: OpenGL here, and WebGL2 in a browser."""

import html
import io
import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache

import numpy as np
import pygame
import pytest
from harness import open_app

from triptych.games.catalog import listings
from triptych.gfx.device import NullDevice
from triptych.gfx.quality import LEVELS
from triptych.hosts.desktop.pictures import picture
from triptych.hosts.errors import NoGraphics
from triptych.shell.app import FOLDER
from triptych.shell.scenes import all_scenes

SCENES = all_scenes(listings())
PAGE = """<body><script>
const gl = document.createElement("canvas").getContext("webgl2");
const header = "#version 300 es\\nprecision highp float;\\n";
document.body.textContent = JSON.stringify(gl && PROGRAMS.map(sources => {
    const program = gl.createProgram();
    const logs = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((kind, n) => {
        const shader = gl.createShader(kind);
        gl.shaderSource(shader, header + sources[n]);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        return gl.getShaderInfoLog(shader);
    });
    gl.linkProgram(program);
    return gl.getProgramParameter(program, gl.LINK_STATUS) ? "ok" : logs + gl.getProgramInfoLog(program);
}));
</script>"""


def pixels(png):
    return pygame.surfarray.array3d(pygame.image.load(io.BytesIO(png))).astype(int)


@cache
def drawn(scene, quality="high"):
    def setup(app):
        app.settings.assume("quality", quality)
        SCENES[scene](app)

    try:
        return pixels(picture(listings(), setup, (640, 360), "en"))
    except NoGraphics:
        pytest.skip("needs OpenGL 3.3")


@pytest.mark.parametrize("quality", list(LEVELS)[1:])
def test_every_quality_draws_much_the_same_picture(quality):
    high = drawn("tenronis-boss")
    assert high.std() > 25
    assert 0 < np.abs(drawn("tenronis-boss", quality) - high).mean() < 10


def test_shot_lists_its_scenes_and_draws_one_in_any_language_and_size(tmp_path):
    def shot(*arguments):
        return subprocess.run(
            [sys.executable, "-m", "triptych", "shot", *arguments], capture_output=True, text=True
        )

    assert shot("--list").stdout.splitlines() == list(SCENES)
    pictures = []
    for language in ("zh-Hant", "ZH-hans"):
        done = shot("tenronis-cards", "--out", tmp_path / "a.png", "--size", "390x844", "--lang", language)
        if done.returncode == 3:
            pytest.skip("needs OpenGL 3.3")
        pictures.append(pixels((tmp_path / "a.png").read_bytes()))
    assert pictures[0].shape == (390, 844, 3)
    assert (pictures[0] != pictures[1]).any()
    assert shot("nowhere").returncode == shot("launcher", "--size", "99999x1").returncode == 2


def test_every_shader_compiles_as_webgl2(tmp_path):
    browser = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not browser:
        pytest.skip("needs Chromium")
    device = NullDevice()
    scenes = ["launcher", "tenronis-boss", "tenronis-patterns", "scavenger-sewing", "scavenger-floor-2"]
    for scene in [*scenes, "clade-battle", "clade-title", "clade-map-first"]:
        app = open_app(tmp_path / scene, device)
        SCENES[scene](app)
        for quality in LEVELS:
            app.settings.assume("quality", quality)
            app.frame([], 0, app.size)
        app.close()
    programs = sorted(set(device.programs))
    used = "".join(source for program in programs for source in program)
    assert all(path.read_text("utf-8") in used for path in FOLDER.parent.rglob("*.frag"))
    page = tmp_path / "page.html"
    page.write_text(PAGE.replace("PROGRAMS", json.dumps(programs)), "utf-8")
    flags = "--headless --use-angle=swiftshader --enable-unsafe-swiftshader --no-first-run --disable-quic"
    flags += " --disable-background-networking --disable-component-update --disable-sync --dump-dom"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [browser, *flags.split(), f"--user-data-dir={tmp_path / 'browser'}", page.as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
    results = json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.DOTALL)[1]))
    if results is None:
        pytest.skip("needs a browser with WebGL2")
    assert results == ["ok"] * len(programs)


@pytest.mark.parametrize("quality", list(LEVELS)[1:])
def test_every_quality_draws_much_the_same_fight_in_3d(quality):
    high = drawn("scavenger-floor-2")
    assert high.std() > 25
    assert 0 < np.abs(drawn("scavenger-floor-2", quality) - high).mean() < 20
