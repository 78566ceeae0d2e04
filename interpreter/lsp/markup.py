"""Lays help out for an editor. Whatever an author wrote stays text, and never becomes a link or a picture."""

import re

from lsprotocol import types

from interpreter.source.plain_text import clean, one_line
from interpreter.workspace.language.descriptions import Help

# A piece of code, which is kept, or a sign that Markdown would act on.
_SIGNS = re.compile(r"(?P<code>(?<!`)`[^`]+`(?!`))|[\\`*\[\]<>&~#$]|(?<!\w)_|_(?!\w)|:(?=//)|(?<=www)\.")


def markup(about: Help, as_markdown: bool) -> types.MarkupContent:
    title, sentences, code = one_line(about.title), list(map(one_line, about.sentences)), clean(about.code)
    if not as_markdown:
        return types.MarkupContent(
            types.MarkupKind.PlainText, "\n".join(filter(None, [title, *sentences, code]))
        )
    fence = "`" * (1 + max(2, *map(len, re.findall("`*", code))))
    parts = [f"**{_escaped(title)}**", *map(_escaped, sentences), code and f"{fence}yaml\n{code}\n{fence}"]
    return types.MarkupContent(types.MarkupKind.Markdown, "\n\n".join(filter(None, parts)))


def _escaped(text: str) -> str:
    return _SIGNS.sub(lambda found: found["code"] or f"\\{found[0]}", text)
