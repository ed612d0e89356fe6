"""The READMEs and the manual hold together: no link leads nowhere, and no page is left out."""

import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MANUAL = sorted((ROOT / "docs").glob("*.md"))
CONTENTS = ROOT / "docs" / "README.md"


@cache
def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link: as it is written, the file that it names, and its anchor."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield link, page.parent / path if path else page, anchor


@pytest.mark.parametrize(
    "page", [*sorted(ROOT.glob("README*.md")), *MANUAL], ids=lambda page: page.relative_to(ROOT).as_posix()
)
def test_every_link_and_anchor_resolves(page):
    broken = [
        link
        for link, target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_is_in_the_contents():
    listed = {target for _, target, _ in links(CONTENTS)}
    assert [page.name for page in MANUAL if page not in {CONTENTS, *listed}] == []


def test_every_page_that_the_code_names_exists():
    files = [*ROOT.glob("*.toml"), *ROOT.glob("*.txt")]
    for folder in ("src/triptych", "tools"):
        files += [*(ROOT / folder).rglob("*.py"), *(ROOT / folder).rglob("*.toml")]
    named = {name for file in files for name in re.findall(r"docs/[a-z-]+\.md", file.read_text("utf-8-sig"))}
    assert named and [name for name in named if not (ROOT / name).exists()] == []
