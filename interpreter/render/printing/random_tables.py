"""A random table as a book prints it."""

from interpreter.narration.own_words import own
from interpreter.render.printing.page import Cell, PrintedTable, Row
from interpreter.render.printing.rule_prose import Narrator
from interpreter.runtime.templates import template_of
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.syntax.row_keys import OTHERWISE


def random_table(narrator: Narrator, name: str, node: Node) -> PrintedTable:
    layout, numbered, path = narrator.book.rules.tables[name], node.get("rows"), ("tables", name)
    runs = {row: str(low) if low == high else f"{low}–{high}" for low, high, row in layout.runs}
    rows = []
    for at, (key, value) in enumerate(node.pairs_of("rows") or node.pairs_of("weights")):
        marks = narrator.marks((*path, "rows" if numbered else "weights", key.text), value)
        if numbers := row_numbers(narrator, key) if numbered else runs.get(at):
            rows.append(Row([Cell(numbers), Cell(_result(narrator, node, layout.results[at]), marks)]))
    if numbered and not isinstance(numbered, Mapping):
        rows = [
            Row([Cell(runs[at]), Cell(_result(narrator, node, each), narrator.marks((*path, "rows"), each))])
            for at, each in enumerate(layout.results)
        ]
    return PrintedTable([layout.roll, narrator.text(node) or narrator.title(path)], rows)


def row_numbers(narrator: Narrator, key: Scalar) -> str:
    is_rest = key.text.lower() == OTHERWISE
    return own(narrator.voice, "Otherwise") if is_rest else key.text.replace(" to ", "–")


def _result(narrator: Narrator, table: Node, result: Node) -> str:
    """Dice in a row are printed as they are written, and another table by its name in brackets."""
    if not isinstance(result, Scalar) or table.text_of("gives", "text") != "text":
        return narrator.amount(result, "tables")
    rules, text = narrator.book.rules, result.text.rstrip()
    template = narrator.voice.template(
        rules.templates[text][0] if text in rules.templates else template_of(text)
    )
    holes = (each.strip() for each in template.holes)
    return template.fill(
        [f"[{narrator.title(('tables', each))}]" if each in rules.tables else each for each in holes]
    )
