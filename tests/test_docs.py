"""The Markdown pages link to what exists, and the README lists them all."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parent.parent
DOCS = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *DOCS]


def parse(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def local_links(page):
    """Each link or image that stays in the repository, as a path and an anchor."""
    for block in parse(page):
        for token in block.children or ():
            if token.type in ("link_open", "image"):
                url = urlsplit(token.attrGet("href") or token.attrGet("src"))
                if not url.scheme:
                    path = (page.parent / unquote(url.path)).resolve() if url.path else page
                    yield path, unquote(url.fragment)


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = parse(page)
    for position, token in enumerate(tokens):
        if token.type == "heading_open":
            words = "".join(child.content for child in tokens[position + 1].children)
            yield re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_resolves(page):
    broken = [
        (path, anchor)
        for path, anchor in local_links(page)
        if not path.exists() or (anchor and path.suffix == ".md" and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    _, index = (ROOT / "README.md").read_text(encoding="utf-8").split("\n## Documentation\n")
    names = [page.relative_to(ROOT).as_posix() for page in DOCS]
    assert names
    assert [name for name in names if f"]({name})" not in index] == []
