"""What counts as a colour, a sign or a picture's name, whether a layout says it or a field holds it."""

import posixpath
import re

from interpreter.runtime.icons import is_icon_name

# The names that CSS has for colours.
COLOUR_NAMES = frozenset(
    """
    aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown
    burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan
    darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid
    darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet
    deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro
    ghostwhite gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki
    lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow
    lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray
    lightslategrey lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine
    mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen mediumturquoise
    mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab
    orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru
    pink plum powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen
    seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal thistle
    tomato turquoise violet wheat white whitesmoke yellow yellowgreen
    """.split()  # noqa: SIM905
)
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
LONGEST_SIGN = 3
# One emoji may be joined from several characters.
_LONGEST_EMOJI = 12
_CODE = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


def is_colour(text: str) -> bool:
    return text.lower() in COLOUR_NAMES or bool(_CODE.fullmatch(text))


def is_sign(text: str) -> bool:
    """An icon that is shown as it is typed, such as `Q`, `10` or an emoji."""
    longest = LONGEST_SIGN if any(each.isalpha() for each in text) or text.isascii() else _LONGEST_EMOJI
    return 0 < len(text) <= longest and text.replace("\u200d", "").isprintable() and not is_icon_name(text)


def picture_name(text: str) -> str | None:
    """The name in its one spelling. None unless it is that of a picture inside a folder."""
    name = posixpath.normpath(text.replace("\\", "/"))
    is_inside = not name.startswith(("/", "../")) and ":" not in name and name.isprintable()
    return name if is_inside and posixpath.splitext(name)[1].lower() in PICTURE_TYPES else None
