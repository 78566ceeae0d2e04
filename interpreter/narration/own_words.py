"""Our own sentences, made translatable. Each must also stand in the files of `wordings/`."""

from interpreter.narration.voice import Voice
from interpreter.runtime.templates import template_of


def own(voice: Voice, source: str, /, **parts: object) -> str:
    """One of our sentences in the voice's language, filled with `parts`.

    `source` is English with named placeholders. Write it out in the call, where a test can find it.
    """
    template = voice.template(template_of(source))
    return template.fill([str(parts[hole]) for hole in template.holes])
