"""A recap as Markdown, or as one HTML page that has no scripts and fetches nothing."""

from html import escape

from interpreter.render.printing.markdown import as_text
from interpreter.session.recap import Recap
from interpreter.source.plain_text import one_line

_MARKDOWN = {"story": "{}", "note": "> {}", "ending": "**{}**"}
_STYLE = """
:root { color-scheme: light dark }
body { max-width: 38rem; margin: 3rem auto; padding: 0 1.25rem; font: 1.1rem/1.55 Georgia, serif }
h1, h2 { font-family: system-ui, sans-serif; line-height: 1.2; break-after: avoid }
h2 { margin-top: 2.2rem; padding-bottom: .3rem; border-bottom: 1px solid #8886; font-size: 1.25rem }
p { margin: .55rem 0; overflow-wrap: anywhere }
.note { padding-left: 1rem; border-left: 3px solid #c9931a; font-style: italic }
.ending { font-weight: bold }
"""


def recap_as_markdown(recap: Recap) -> str:
    blocks = [f"# {as_text(recap.title)}"]
    for chapter in recap.chapters:
        blocks += [f"## {as_text(chapter.title)}"] if chapter.title else []
        blocks += (_MARKDOWN[each.sort].format(as_text(each.text)) for each in chapter.passages)
    return "\n\n".join(blocks) + "\n"


def recap_as_html(recap: Recap) -> str:
    title = escape(one_line(recap.title))
    lines = [
        '<!doctype html>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>",
    ]
    for chapter in recap.chapters:
        lines += [f"<h2>{escape(one_line(chapter.title))}</h2>"] if chapter.title else []
        lines += (f'<p class="{each.sort}">{escape(one_line(each.text))}</p>' for each in chapter.passages)
    return "\n".join(lines) + "\n"
