"""Which variables each block still needs. Only those are saved, so that equal games look equal."""

from interpreter.compiler.code import Block, Branch, Break, Code, Goto, Leave, Line, Loop, variables

Needs = dict[Block, set[str]]


def needs_of(blocks: list[Block], inline: set[str], traced: bool) -> Needs:
    needs: Needs = {block: set() for block in blocks}

    def before(lines: list[Code], live: set[str], after_loop: set[str]) -> set[str]:
        for line in reversed(lines):
            if isinstance(line, Line):
                if traced or not line.traced_only:
                    live = (live - {line.target}) | variables(line.text, traced)
            elif isinstance(line, Branch):
                both = before(line.then, live, after_loop) | before(line.otherwise, live, after_loop)
                live = both | variables(line.test, traced)
            elif isinstance(line, Loop):
                live = (
                    live
                    | (before(line.body, live, live) - {line.target})
                    | variables(line.over or "", traced)
                )
            elif isinstance(line, Break):
                live = after_loop
            elif isinstance(line, Leave):
                live = variables(line.value, traced)
            elif isinstance(line, Goto):
                live = needs[line.block]
            else:
                assert line.resume is not None
                live = needs[line.resume] | variables(line.before + line.after, traced)
        return live

    changed = True
    while changed:
        changed = False
        for block in reversed(blocks):
            live = before(block.body, set(), set()) - inline - {block.answer}
            changed = changed or live != needs[block]
            needs[block] = live
    return needs
