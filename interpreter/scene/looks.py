"""The colour, icon and picture of each piece, and the drawings of the icons that a scene uses."""

from interpreter.ir.layout import FromField, Paint
from interpreter.narration.game_access import origin_of
from interpreter.runtime import icons
from interpreter.runtime.looks import is_colour, is_sign, picture_name
from interpreter.runtime.values import Thing, Value, Word, is_text
from interpreter.scene.records import Drawing, Look, Sign
from interpreter.scene.sight import SeenGame

# A look may be taken from a field whose thing takes its own from a field, and so on, even in a circle.
_MOST_STEPS = 4


class Looks:
    def __init__(self, seen: SeenGame) -> None:
        self._seen, self._layout = seen, seen.plan.layout
        self.icons: dict[str, Sign | Drawing] = {}

    def of(self, value: Value) -> Look:
        """The look of a thing or of a choice's word."""
        return self.painted(self._paint(value), value)

    def painted(self, paint: Paint, owner: Value = None) -> Look:
        """`owner` has the fields that the paint may name. What they hold is not checked until now."""
        if not any(paint):
            return Look()
        colour, icon, picture = (self._part(paint, at, owner, _MOST_STEPS) for at in range(len(paint)))
        name = picture_name(picture) if picture else None
        is_named = name in self._layout.pictures
        return Look(colour if is_colour(colour) else None, self._icon(icon), name if is_named else None)

    def sign_of(self, value: Value) -> str:
        """The icon of a word or a thing, if that is a sign."""
        icon = self._part(self._paint(value), Paint._fields.index("icon"), value, _MOST_STEPS)
        return icon if is_sign(icon) else ""

    def _paint(self, value: Value) -> Paint:
        seen = self._seen
        if isinstance(value, Word):
            return seen.plan.words.get(value, Paint())
        if not isinstance(value, Thing) or not seen.sees(value):
            return Paint()
        origin = origin_of(seen.world, value)
        paint = seen.plan[origin.kind].layout.paint
        if any(fields := seen.plan[origin.kind].look_fields):
            filled = (FromField(each) if each and seen.named_value(value, each) else None for each in fields)
            paint = Paint(*filled).over(paint)
        if value in seen.players[: len(self._layout.seats)]:
            return self._layout.seats[seen.players.index(value)].over(paint)
        return seen.entry_layout(value).paint.over(paint)

    def _part(self, paint: Paint, at: int, owner: Value, steps: int) -> str:
        written = paint[at]
        if not isinstance(written, FromField):
            return written or ""
        value = self._seen.named_value(owner, written.name) if steps and isinstance(owner, Thing) else None
        return str(value).strip() if is_text(value) else self._part(self._paint(value), at, value, steps - 1)

    def _icon(self, icon: str) -> str | None:
        if icon not in self.icons:
            if is_sign(icon):
                self.icons[icon] = Sign(icon)
            elif icon and (name := icons.spelt(icon)) in icons.icon_names():
                self.icons[icon] = Drawing(icons.VIEW_BOX, icons.outlines_of(name))
            else:
                return None
        return icon
