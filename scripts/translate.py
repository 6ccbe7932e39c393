"""Updates and compiles every language's catalogue, and lists the messages that need work."""

import argparse
import re
import sys
import tomllib
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from sudoku_gui.i18n import ENGLISH, LANGUAGES

ROOT = Path(__file__).parents[1]
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
MNEMONIC = re.compile(r"&\w")
PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?[sdr]")  # argparse's kind


class Catalogue(Catalog):
    """Its header has no dates, versions or names, so the same messages make the same bytes."""

    def __init__(self, language=None):
        comment = "# Sudoku GUI. Edit only the msgstr lines, then run scripts/translate."
        super().__init__(language, header_comment=comment, fuzzy=False)

    @property
    def mime_headers(self):
        kept = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
        return [header for header in super().mime_headers if header[0] in kept]


def source_messages():
    """Everything that can be shown, in the order of the source."""
    found = Catalogue()
    for path in sorted((ROOT / "sudoku_gui").rglob("*.py"), key=Path.as_posix):
        for _line, text, notes, context in extract_from_file(
            "python", path, KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            found.add(text, locations=[place(path)], auto_comments=notes, context=context)
    for path in sorted((ROOT / "resources" / "lessons").glob("*.toml")):
        lesson = tomllib.loads(path.read_text(encoding="utf-8"))
        steps = [step[key] for step in lesson["step"] for key in ("say", "done") if key in step]
        for text in [lesson["title"], *steps]:
            found.add(text, locations=[place(path)])
    return [message for message in found if message.id]


def place(path):
    return path.relative_to(ROOT).as_posix(), None


def po_path(language):
    return ROOT / "resources" / "translations" / language / "LC_MESSAGES" / "sudoku_gui.po"


def read(language):
    if not po_path(language).exists():
        return Catalogue(language)
    with po_path(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(language, old, messages):
    """The source's messages, each with the translation of exactly that text, if there is one."""
    new = Catalogue(language)
    for source in messages:
        message = source.clone()
        if message.pluralizable:
            message.string = ("",) * new.num_plurals
        known = old.get(message.id, message.context)
        if known and forms(known.id) == forms(message.id):
            message.string, message.user_comments = known.string, known.user_comments
            message.flags |= known.flags & {"fuzzy"}
        new[message.id] = message
    return new


def compiled(catalogue):
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def forms(text):
    """A message's singular and plural, or its only form."""
    return list(text) if isinstance(text, list | tuple) else [text or ""]


def fields(text):
    braced = {tuple(field) for _literal, *field in Formatter().parse(text) if field[0] is not None}
    return braced | set(PERCENT_FIELD.findall(text))


def fault(message):
    """What is wrong with a translation, if anything."""
    if not all(forms(message.string)):
        return "untranslated"
    if message.fuzzy:
        return "fuzzy"
    english = forms(message.id)
    for text in forms(message.string):
        try:
            if fields(text) not in map(fields, english):
                return "fields differ"
        except ValueError:
            return "unmatched brace"
        if len(MNEMONIC.findall(text)) != len(MNEMONIC.findall(english[0])):
            return "mnemonic differs"
    return None


def faults(catalogue):
    return [
        f"{cause}: {forms(message.id)[0]!r}"
        for message in catalogue
        if message.id and (cause := fault(message))
    ]


def main():
    argparse.ArgumentParser(prog="scripts/translate", description=__doc__).parse_args()
    messages, status = source_messages(), 0
    for language in TRANSLATED:
        path = po_path(language)
        try:
            catalogue = updated(language, read(language), messages)
        except (PoFileError, UnicodeError) as error:
            sys.exit(f"{path} cannot be read, and was left as it is: {error}")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        left = faults(catalogue)
        print(*left, f"{language}: {len(left)} of {len(catalogue)} messages need work.", sep="\n")
        status |= bool(left)
    return status


if __name__ == "__main__":
    sys.exit(main())
