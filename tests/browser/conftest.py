"""One built site and one Chromium for every test here. `visit` boots a page, and gives a `Tab`."""

import json
import time
from contextlib import ExitStack

import pytest

from triptych.bench.chromium import open_chromium, wait_for_launcher
from triptych.hosts.errors import Missing
from triptych.web import site as builder
from triptych.web.server import Handler, serving

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SUB_PATH = "games/triptych/"
PATIENCE = 90  # seconds; only a test that fails waits so long

# A software renderer would spend both cores on frames that nobody looks at, and make each question wait.
# So a page gets four frames a second, and any more when `nextFrame` asks.
_FRAMES_ON_DEMAND = """{
    const request = requestAnimationFrame.bind(globalThis), held = [];
    let timer = null;
    const release = () => {
        clearTimeout(timer);
        timer = null;
        for (const call of held.splice(0)) request(call);
    };
    globalThis.requestAnimationFrame = call => {
        held.push(call);
        timer ??= setTimeout(release, 250);
    };
    globalThis.nextFrame = () => new Promise(resolve => {
        requestAnimationFrame(resolve);
        release();
    });
}"""
_RUN = """source => {
    const { python, host } = triptych;
    triptych.names ??= python.toPy({ host, app: host.app });
    python.runPython("import json", { globals: triptych.names });
    return python.runPython(source, { globals: triptych.names });
}"""
_BOX = "document.getElementById('screen').getBoundingClientRect().toJSON()"
_RUN_AND_MEASURE = f"source => [({_RUN})(source), {_BOX}]"


class Tab:
    """A Playwright `page`, and the Python that runs in it, where `app` and `host` are at hand."""

    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.errors = []  # of the console, uncaught, or WebGL's own
        self.requests = []
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(_FRAMES_ON_DEMAND)
        page.on("console", self._heed)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))

    def _heed(self, message):
        if message.type == "error" or "INVALID_" in message.text:
            self.errors.append(message.text)

    def boot(self):
        """Loads the page, or loads it again, as far as the launcher."""
        self.page.goto(self.address)
        wait_for_launcher(self.page)
        return self

    def run(self, statements):
        self.page.evaluate(_RUN, f"{statements}\nNone")

    def read(self, expression):
        """Its value, by way of JSON."""
        return json.loads(self.page.evaluate(_RUN, f"json.dumps({expression})"))

    @property
    def screen(self):
        return self.read("type(app.top).__name__")

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.read(f"bool({expression})"):
            assert not self.errors
            assert time.monotonic() < deadline, f"{expression} never held, on {self.screen}"
            self.frames(1)

    def until_screen(self, name):
        self.until(f"type(app.top).__name__ == {name!r}")

    def frames(self, count=1):
        self.page.evaluate("async n => { while (n--) await nextFrame(); }", count)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames()

    def pass_time(self, seconds):
        """The game's time, without waiting for a software renderer to draw it."""
        self.run(f"for _ in range(round({seconds} * 20)): app.step([], 0.05); app.compose(0.05)")

    def middle(self, key):
        """Of a control, in the page's pixels."""
        controls = f"[c.rect for c in app.top.ui.focus.controls if c.key == {key!r}]"
        question = f"json.dumps([{controls}, app.bounds.w])"
        while True:
            answer, box = self.page.evaluate(_RUN_AND_MEASURE, question)
            rects, units_wide = json.loads(answer)
            if rects:
                (x, y, w, h), scale = rects[0], box["width"] / units_wide
                return box["x"] + (x + w / 2) * scale, box["y"] + (y + h / 2) * scale
            self.until(controls)


class _IgnorantHost(Handler):
    """Knows only the commonest types, as some file hosts do."""

    def guess_type(self, path):
        kinds = {"html": "text/html", "js": "text/javascript"}
        return kinds.get(path.rpartition(".")[2], "application/octet-stream")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site's folder, which is not the root of what is served."""
    folder = tmp_path_factory.mktemp("www") / SUB_PATH
    try:
        builder.build(folder)
    except Missing as missing:
        pytest.skip(str(missing))
    return folder


@pytest.fixture(scope="session")
def address(site):
    with serving(site.parents[1], handler=_IgnorantHost) as root:
        yield root + SUB_PATH


@pytest.fixture(scope="session")
def chromium():
    with ExitStack() as stack:
        try:
            yield stack.enter_context(open_chromium())
        except Missing as missing:
            pytest.skip(str(missing))


def _visitor(chromium, address):
    contexts = []

    def visit(*, phone=False, script=None, beside=None, boot=True, at=address, **options):
        """A new player's tab or, `beside` another, a second one. `script` runs before the page's own."""
        if beside is None:
            options = (
                (PHONE if phone else DESKTOP) | {"locale": "en-GB", "service_workers": "block"} | options
            )
            contexts.append(chromium.new_context(**options))
        tab = Tab((beside.page.context if beside else contexts[-1]).new_page(), at)
        if script:
            tab.page.add_init_script(script)
        return tab.boot() if boot else tab

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def visit(chromium, address):
    yield from _visitor(chromium, address)


@pytest.fixture(scope="module")
def visit_for_module(chromium, address):
    """For a tab that a module's tests share."""
    yield from _visitor(chromium, address)
