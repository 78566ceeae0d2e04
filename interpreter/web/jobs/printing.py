"""The page for printing: what the open project offers, and the pages for the user's choices."""

from typing import Any, NamedTuple

from interpreter.game import Book
from interpreter.narration.translations.files import FOLDER, languages
from interpreter.render.printing.chapters import page_of
from interpreter.render.printing.html import as_html
from interpreter.render.printing.kit.assembly import Kit, kit_of, offers_of
from interpreter.render.printing.kit.order import CARD_SIZES, PAPERS, Order, card_size
from interpreter.render.printing.kit.origins import origins_of
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused
from interpreter.web.tables.saved_games import saved_game_at, saves_of

_PARTS = ("rules", "whole", "cards", "changed", "tokens", "board", "sheets")


class _Printed(NamedTuple):
    book: Book
    choices: dict[str, Any]
    kit: Kit


# The frame fetches the pages just after `report` has made them.
_last: list[_Printed] = []


@job
def offers(request: Request) -> Record:
    book, found = request.book, offers_of(request.book)
    return {
        "catalogs": [each._asdict() for each in found.catalogs],
        "parts": found.parts,
        "hasSecrets": found.has_secrets,
        "languages": _languages(request),
        "sizes": [{"id": name, **size._asdict()} for name, size in CARD_SIZES.items()],
        "saves": saves_of(request.folder, request.project, request.files) if book.rules.game_rule else [],
    }


@job
def report(request: Request, **choices: Any) -> Record:
    """It fails as `pages` would, so that the page can say why."""
    kit = _kit(request, **choices)
    _last[:] = [_Printed(request.book, choices, kit)]
    return {
        "cards": kit.cards,
        "parts": [each._asdict() for each in kit.parts],
        "misfits": [
            {"name": each.name, "place": each.span and request.place(each.span)} for each in kit.misfits
        ],
    }


@job
def pages(request: Request, **choices: Any) -> Record:
    made = (each.kit for each in _last if each.book is request.book and each.choices == choices)
    return {"html": (next(made, None) or _kit(request, **choices)).html}


def _languages(request: Request) -> list[str]:
    sources = request.book.sources
    assert sources and sources.folder
    return list(languages(sources.folder / FOLDER, request.files))


def _kit(
    request: Request,
    part: str = "rules",
    catalog: str = "",
    size: str = "poker",
    paper: str = "a4",
    lang: str = "",
    save: str = "",
    options: str = "",
) -> Kit:
    """All choices are texts, since they also travel in the frame's address. `options` lists those ticked."""
    # A language may also be given as a path, which a page must not do.
    if lang and lang not in _languages(request):
        raise RequestRefused(f"This game has no translation `{lang}`.")
    if part not in _PARTS or paper not in PAPERS:
        raise RequestRefused("That is not one of the choices for printing.")
    ticked = options.split(",")
    order = Order(
        (catalog,) if part == "cards" else (),
        card_size(size),
        PAPERS[paper],
        **{each: each == part for each in ("tokens", "board", "sheets", "whole", "changed")},
        **{each: each in ticked for each in ("backs", "bleed", "saves_ink", "for_players")},
    )
    path = str(saved_game_at(request.folder, save, request.files).path) if save else None
    origins = origins_of(request.book, order, lang or None, path, request.files)
    if part != "rules":
        return kit_of(origins, order)
    return Kit(as_html(page_of(request.book, origins.voice, origins.language, order.for_players)), [], 0, [])
