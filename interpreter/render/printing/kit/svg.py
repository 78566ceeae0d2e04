"""Writes SVG elements. Whatever is not `Markup` already is escaped."""

from markupsafe import Markup, escape

Attribute = str | float | None


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _written(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else number(value)


def element(tag: str, /, *content: str, **attributes: Attribute) -> Markup:
    """`stroke_width` is written as `stroke-width`, and `class_` as `class`."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_written(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{tag}{written}>{''.join(map(escape, content))}</{tag}>")


def group(*content: str, **attributes: Attribute) -> Markup:
    return element("g", *content, **attributes)


def moved(x: float, y: float, *content: str, turn: float = 0, scale: float = 1) -> Markup:
    transform = f"translate({number(x)} {number(y)})" + f" rotate({number(turn)})" * bool(turn)
    return group(*content, transform=transform + f" scale({scale:.6g})" * (scale != 1))


def rect(x: float, y: float, width: float, height: float, fill: str = "none", **more: Attribute) -> Markup:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def circle(x: float, y: float, radius: float, fill: str = "none", **more: Attribute) -> Markup:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def path(outline: str, fill: str = "none", **more: Attribute) -> Markup:
    return element("path", d=outline, fill=fill, **more)


def line(
    x: float, y: float, dx: float, dy: float, stroke: str, width: float = 0.2, **more: Attribute
) -> Markup:
    return element("line", x1=x, y1=y, x2=x + dx, y2=y + dy, stroke=stroke, stroke_width=width, **more)


def window(x: float, y: float, width: float, height: float, *content: str) -> Markup:
    """Shows only so much of the content, which is measured from the window's own corner."""
    return element("svg", *content, x=x, y=y, width=width, height=height)
