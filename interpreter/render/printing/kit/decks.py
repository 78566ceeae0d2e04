"""Which cards an order asks for, and how many of each."""

from interpreter.ir.rules import Entry
from interpreter.render.printing.kit.faces import Card, copies_of, faces_of
from interpreter.render.printing.kit.order import MOST_CARDS, CannotPrint, Order
from interpreter.render.printing.rule_prose import Narrator
from interpreter.rulebook import outline
from interpreter.scene.plans import plan_of
from interpreter.source.diagnostics import suggest
from interpreter.source.nodes import Scalar


def card_catalogs(narrator: Narrator) -> list[str]:
    """Those that belong in the game's box: what is dealt, what is a card on the table, and the figures."""
    plan = plan_of(narrator.book)

    def is_card(entry: Entry) -> bool:
        form = plan[entry.kind].form
        is_figure = form == "sheet" and (
            plan.is_figure(entry.kind) or entry.catalog in ("enemies", "equipment")
        )
        return plan.is_dealt(entry.kind) or form == "card" or is_figure

    return list(dict.fromkeys(each.catalog for each in narrator.entries if is_card(each)))


def cards_of(narrator: Narrator, order: Order, base: Narrator | None) -> list[Card]:
    """`base` tells the rules without their house rules, for an order of the changed cards."""
    entries = _entries(narrator, order)
    sets = _sets_for_each_player(narrator) if order.whole else {}
    counts = [copies_of(narrator, each) * sets.get(each.catalog, 1) for each in entries]
    if not base:
        _refuse_too_many(sum(counts))
    cards = [
        Card(face, copies, narrator.marks(entry.path.split("."), entry.node))
        for entry, face, copies in zip(entries, faces_of(narrator, entries), counts, strict=True)
    ]
    if base:
        faces = faces_of(base, base.entries)
        before = {face: copies_of(base, entry) for face, entry in zip(faces, base.entries, strict=True)}
        for at, (entry, card) in enumerate(zip(entries, cards, strict=True)):
            had = before.get(card.face, 0) * sets.get(entry.catalog, 1)
            # A card that looks the same may have other steps. If it has more copies, only those are new.
            if had != card.copies or not narrator.marks(entry.path.split(".")):
                cards[at] = card._replace(copies=card.copies - had)
        _refuse_too_many(sum(max(each.copies, 0) for each in cards))
    return [each for each in cards if each.copies > 0]


def _entries(narrator: Narrator, order: Order) -> list[Entry]:
    catalogs: dict[str, list[Entry]] = {}
    for entry in narrator.entries:
        catalogs.setdefault(entry.catalog, []).append(entry)
    known = list(outline.catalogs(narrator.root))
    for name in order.catalogs:
        if name not in known:
            remedy = suggest(name, known) if known else "This book has none."
            raise CannotPrint(f"There is no catalog named `{name}`. {remedy}")
        if name not in catalogs:
            why = "is the game master's" if not narrator.shows("catalogs", name) else "has no entries"
            raise CannotPrint(f"The catalog `{name}` {why}, so there is nothing to print.")
    is_open = order.whole or (order.changed and not order.catalogs)
    names = dict.fromkeys((*(card_catalogs(narrator) if is_open else ()), *order.catalogs))
    return [entry for name in names for entry in catalogs[name]]


def _sets_for_each_player(narrator: Narrator) -> dict[str, int]:
    """A catalog with which every player starts, such as a starting deck, is needed once for each."""
    fields = outline.members(narrator.root, "player", "fields").values()
    defaults = (outline.default_of(narrator.root, each) for each in fields)
    return {each.text: narrator.book.rules.player_range[1] for each in defaults if isinstance(each, Scalar)}


def _refuse_too_many(count: int) -> None:
    if count > MOST_CARDS:
        raise CannotPrint(
            f"That would be {count:,} cards, and one file may have {MOST_CARDS:,}. "
            "Print one catalog at a time, split a long one, or ask for fewer copies."
        )
