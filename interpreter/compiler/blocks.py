"""Cuts a rule that waits into blocks, each of which runs from one wait to the next."""

from collections.abc import Callable

from interpreter import ir
from interpreter.compiler.code import Block, Branch, Code, Goto, Leave, Loop, Suspend


def split(key: str, lines: list[Code], temporary: Callable[[], ir.Var]) -> list[Block]:
    """The first block is the way in. Branches and loops that never wait are left whole."""
    blocks = [Block(key)]

    def new_block() -> Block:
        blocks.append(Block(f"{key}_{len(blocks)}"))
        return blocks[-1]

    def convert(lines: list[Code], out: list[Code], after: Goto | None, leave_loop: Goto | None) -> None:
        for at, line in enumerate(lines):
            if not _waits(line):
                out.append(_redirected(line, leave_loop))
                if isinstance(line, Leave | ir.Break):
                    return
                continue
            if isinstance(line, Suspend):
                resume = new_block()
                resume.answer, resume.span = line.answer, line.span
                line.resume = resume
                out.append(line)
                out = resume.body
                continue
            last = at == len(lines) - 1 and after is not None
            onward = after if last and after else Goto(new_block())
            if isinstance(line, Branch):
                out.append(branch := Branch(line.test, [], []))
                convert(line.then, branch.then, onward, leave_loop)
                convert(line.otherwise, branch.otherwise, onward, leave_loop)
            elif isinstance(line, Loop):
                body, head = line.body, new_block()
                if line.over is not None:
                    rest = temporary()
                    out.append(ir.Set(rest, line.over.source))
                    body = [
                        Branch(ir.negation(rest), [ir.Break()], []),
                        ir.Set(line.over.var, ir.Op("item", (rest, ir.Const(0)))),
                        ir.Set(rest, ir.Op("rest", (rest,))),
                        *body,
                    ]
                out.append(Goto(head))
                convert(body, head.body, Goto(head, backwards=True), onward)
            if last:
                return
            out = onward.block.body
        if after is not None:
            out.append(after)

    convert(lines, blocks[0].body, None, None)
    return blocks


def _waits(line: Code) -> bool:
    if isinstance(line, Branch):
        return any(map(_waits, line.then)) or any(map(_waits, line.otherwise))
    return any(map(_waits, line.body)) if isinstance(line, Loop) else isinstance(line, Suspend)


def _redirected(line: Code, leave_loop: Goto | None) -> Code:
    if isinstance(line, ir.Break) and leave_loop is not None:
        return leave_loop
    if isinstance(line, Branch) and leave_loop is not None:
        return Branch(
            line.test,
            *([_redirected(each, leave_loop) for each in part] for part in (line.then, line.otherwise)),
        )
    return line
