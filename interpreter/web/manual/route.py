"""Serves the manual's pages, its pictures and its search."""

from functools import cache
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, Template
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response

from interpreter.web.manual import pages

_POLICY = (
    "default-src 'none'; style-src 'self'; img-src 'self'; font-src data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_LONGEST_SEARCH = 100


@cache
def _template() -> Template:
    source = Path(__file__).with_name("page.html.jinja").read_text(encoding="utf-8")
    return Environment(autoescape=True).from_string(source)


def manual(request: Request) -> Response:
    query = request.query_params
    name, token = query.get("page", pages.CONTENTS), query["token"]
    if name in pages.files() and not pages.is_page(name):
        return FileResponse(pages.files()[name], media_type="image/png")

    def address(page: str) -> str:
        return "/manual?" + urlencode({"page": page, "token": token})

    is_known, sought = pages.is_page(name), query.get("search", "").strip()[:_LONGEST_SEARCH]
    name = name if is_known else pages.CONTENTS
    html = _template().render(
        page=None if sought else name,
        title=f"“{sought}” in the manual" if sought else pages.title_of(name),
        body=None if sought else pages.html_of(name, address),
        found=pages.search(sought),
        contents=pages.contents(),
        sought=sought,
        token=token,
        address=address,
    )
    return HTMLResponse(html, 200 if is_known else 404, {"Content-Security-Policy": _POLICY})
