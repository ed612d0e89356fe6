"""Building the site, and the page around the games: loading, failing, working offline and being replaced."""

import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request

import pytest

from triptych.core.texts import LANGUAGES
from triptych.web import packs, supplies
from triptych.web import site as builder
from triptych.web.server import Handler, serving

NO_WEBGL = """
const plain = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind) {
    return kind === "webgl2" ? null : plain.call(this, kind);
};
"""
KEPT_ONCE_WITHOUT = """async stale => {
    const cache = await caches.open((await caches.keys())[0]);
    for (let tries = 900; tries && await cache.match(stale); tries--)
        await new Promise(resolve => setTimeout(resolve, 100));
    return (await cache.keys()).map(request => request.url);
}"""


def test_a_folder_with_other_files_is_refused_and_left_alone(cli, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in cli("web", "build", tmp_path).refusal
    assert "cannot be written" in cli("web", "build", tmp_path / "index.html").refusal
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_missing_program_is_named(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("TRIPTYCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    code, _, said = cli("web", "build", tmp_path / "site")
    assert code == 3
    assert "`npm` is not on the PATH" in said
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("script", "cause"),
    [("echo no network >&2; exit 1", "no network"), ("echo other > pyodide.tgz", "its SHA-256 differs")],
)
def test_a_failed_or_altered_download_is_named_and_not_kept(cli, monkeypatch, tmp_path, script, cause):
    (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("TRIPTYCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    code, _, said = cli("web", "build", tmp_path / "site")
    assert code == 3
    assert f"pyodide {supplies.PYODIDE.version}" in said
    assert cause in said
    assert list(supplies.cache_folder().iterdir()) == []


def test_serve_gives_the_same_site_on_loopback_and_needs_no_tool_the_second_time(site, cli, tmp_path):
    command = [sys.executable, "-m", "triptych", "web", "serve", "--port", "0"]
    bare = os.environ | {"PATH": str(tmp_path), "TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path, env=bare) as server:
        try:
            address = server.stdout.readline().split()[2]
            assert address.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert page.read() == (site / "index.html").read_bytes()
            assert "choose another" in cli("web", "serve", "--port", address.split(":")[2][:-1]).refusal
        finally:
            server.terminate()


def test_a_bar_shows_before_the_first_script_has_come_and_a_failed_download_is_told(visit):
    tab = visit(boot=False, locale="zh-CN")
    held = []
    tab.page.route("**/boot.js", lambda route: held.append(route))
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(tab.address, wait_until="commit")
    tab.page.get_by_text("加载中 0%").wait_for()
    assert tab.page.get_by_role("progressbar").is_visible()
    while not held:
        tab.frames()
    held[0].continue_()
    tab.page.get_by_text(re.compile(r"加载中 [2-7]\d%")).wait_for()
    held[1].fulfill(status=404)
    tab.page.get_by_text("下载失败").wait_for()
    assert tab.page.get_by_role("button", name="刷新").is_visible()


def test_a_browser_without_webgl2_is_told_so_in_its_language_and_fetches_no_runtime(visit):
    tab = visit(boot=False, script=NO_WEBGL, locale="zh-TW")
    tab.page.goto(tab.address)
    tab.page.get_by_text("三聯畫需要 WebGL2").wait_for()
    assert not [url for url in tab.requests if "pyodide" in url]
    assert tab.errors == []
    texts = tab.page.evaluate("site.texts")
    assert [list(texts[language]) for language in LANGUAGES] == [list(texts["en"])] * 3


class FileHost(Handler):
    """Can be cut off, as a browser's own switch for that does not reach a service worker."""

    reachable = True

    def send_head(self):
        self.close_connection = not self.reachable
        return super().send_head() if self.reachable else None

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only the worker can have kept anything
        super().end_headers()


def test_one_visit_is_enough_for_offline_and_a_new_build_replaces_it(visit, site, tmp_path, monkeypatch):
    folder = shutil.copytree(site, tmp_path / "www" / "a")
    (folder / "CNAME").write_text("the publisher's own")
    with serving(folder.parent, handler=FileHost) as root:
        small = {"width": 640, "height": 360}
        tab = visit(at=f"{root}a/", service_workers="allow", viewport=small)
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        manifest = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], tab.address)
        assert {icon["sizes"] for icon in json.loads(manifest["data"])["icons"]} == {"192x192", "512x512"}
        old_game = tab.page.evaluate("site.downloads.game.url")

        with monkeypatch.context() as cut:
            cut.setattr(FileHost, "reachable", False)
            tab.boot()
            tab.press("Enter")
            tab.until_screen("TitleScreen")
            tab.run("app.settings.assume('language', 'zh-Hans')")
            tab.page.wait_for_function("[...document.fonts].some(font => font.family.includes('hans'))")

        sources = packs.package_files()
        (tmp_path / "news.txt").write_text("second build")
        monkeypatch.setattr(packs, "package_files", lambda: sources | {"news.txt": tmp_path / "news.txt"})
        builder.build(folder)
        assert (folder / "CNAME").exists()
        assert not (folder / old_game).exists()
        tab.boot()
        assert tab.read("(app.listings[0].folder.parents[1] / 'news.txt').read_text()") == "second build"
        kept = tab.page.evaluate(KEPT_ONCE_WITHOUT, tab.address + old_game)
        assert tab.address + old_game not in kept
        assert tab.address + tab.page.evaluate("site.downloads.game.url") in kept
        assert tab.errors == []
