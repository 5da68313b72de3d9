"""The server's web pages, filled in from the files in `page/`."""

from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

FOLDER = Path(__file__).parent / "page"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def page(file: str, status: int = 200, **words: str) -> web.Response:
    """Make a page, in which each of these words stays text."""
    template = Template((FOLDER / file).read_text(encoding="utf-8"))
    text = template.substitute({name: escape(value) for name, value in words.items()})
    return web.Response(text=text, status=status, content_type="text/html", headers=_HEADERS)


def notice(words: str, status: int, way_home: str = "./") -> web.Response:
    return page("notice.html", status, words=words, home=way_home)


def remember(response: web.StreamResponse, cookie: str, value: str) -> None:
    """Have the browser keep a cookie for as long as it will."""
    # With Strict, following a link from another site would replace it with a new one.
    # With no path, the browser keeps it from whatever else is served outside our own path.
    longest = 400 * 24 * 3600
    response.set_cookie(cookie, value, max_age=longest, path="", httponly=True, samesite="Lax")
