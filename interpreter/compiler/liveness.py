"""Which variables each block still needs. Only those are saved, so that equal games look equal."""

from collections.abc import Iterable

from interpreter import ir
from interpreter.compiler.code import Block, Branch, Code, Goto, Leave, Loop, Suspend, Term

Needs = dict[Block, set[ir.Var]]


def needs_of(blocks: list[Block], traced: bool) -> Needs:
    """Works backwards through each block, again and again until no block needs more."""
    needs: Needs = {block: set() for block in blocks}
    reads: dict[Code, set[ir.Var]] = {}

    def before(lines: list[Code], live: set[ir.Var], after_loop: set[ir.Var]) -> set[ir.Var]:
        for line in reversed(lines):
            if type(line) is ir.Set:
                live = live - {line.var}
            elif type(line) is Branch:
                live = before(line.then, live, after_loop) | before(line.otherwise, live, after_loop)
            elif type(line) is Goto:
                live = needs[line.block]
            elif type(line) is Suspend:
                assert line.resume is not None
                live = needs[line.resume]
            elif type(line) is Loop:
                live = live | (before(line.body, live, live) - {line.over and line.over.var})
            elif type(line) is ir.Break:
                live = after_loop
            elif type(line) is Leave:
                live = set()
            if line not in reads:
                reads[line] = _variables(_terms_of(line, traced), traced)
            if read := reads[line]:
                live = live | read
        return live

    changed = True
    while changed:
        changed = False
        for block in reversed(blocks):
            live = before(block.body, set(), set()) - {block.answer}
            changed = changed or live != needs[block]
            needs[block] = live
    return needs


def _terms_of(line: Code, traced: bool) -> tuple[Term, ...]:
    """What the statement itself works out, without the statements inside it."""
    if isinstance(line, (ir.Set, ir.Do, Leave)):
        return (line.value,)
    if type(line) is ir.Note:
        return (line.event,) if traced else ()
    if type(line) is Branch:
        return (line.test,)
    if type(line) is Suspend:
        return (line.receiver, *line.arguments) if isinstance(line.receiver, Term) else line.arguments
    if type(line) is ir.Store:
        return line.index, line.value
    return (line.over.source,) if type(line) is Loop and line.over else ()


def _variables(terms: Iterable[Term], traced: bool) -> set[ir.Var]:
    """Those that the terms read, less those of their own comprehensions."""
    found: set[ir.Var] = set()
    bound: list[ir.Var] = []
    queue = list(terms)
    for term in queue:
        if type(term) is ir.Var:
            found.add(term)
        elif type(term) is ir.Const:
            pass
        elif type(term) is ir.Op:
            queue += term.operands
        elif isinstance(term, ir.Slot):
            queue.append(term.index)
        elif isinstance(term, (ir.Apply, ir.Call)):
            queue += term.arguments
        elif type(term) is ir.Items:
            queue += term.items
        elif type(term) is ir.Logic:
            queue += term.left, term.right
        elif type(term) is ir.Cond:
            queue += term.test, term.then, term.otherwise
        elif type(term) is ir.Reach:
            queue.append(term.value)
        elif type(term) is ir.Traced:
            queue.append(term.traced if traced else term.plain)
        else:
            assert isinstance(term, ir.Gather)
            queue.append(term.item)
            for clause in term.clauses:
                bound.append(clause.var)
                queue += clause.source, clause.condition or ir.YES
    return found.difference(bound)
