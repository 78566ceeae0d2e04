"""The words of the table in the browser. The page fills their placeholders itself."""

from interpreter.narration.translations.files import TABLE_WORDINGS, own_translation, table_sources
from interpreter.narration.translations.translated_voice import TranslatedVoice
from interpreter.narration.voice import Voice


def table_words(voice: Voice) -> dict[str, str]:
    """Those that are translated, by their English text. The book's translation wins over ours."""
    if not isinstance(voice, TranslatedVoice):
        return {}
    ours, theirs = own_translation(voice.code, TABLE_WORDINGS), voice.translation
    found = {source: theirs.text(source) or ours.text(source) for source in table_sources()}
    return {source: written.text for source, written in found.items() if written}
