"""The Edit menu's entries for writing, and the pack's word list."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from casewright.common import spelling
from casewright.translation import tr
from casewright_editor.editing.open_pack import Change, OpenPack
from casewright_editor.editing.text_field import PackTextEdit
from casewright_ui.widgets import dialogs
from casewright_ui.widgets.actions import action


def spelling_status(language: str) -> str:
    if not spelling.has_dictionary(language):
        return tr(
            "Spelling is not checked: there is no dictionary for “{language}”, only for {languages}.",
            language=language,
            languages=", ".join(spelling.LANGUAGES),
        )
    if language.strip().lower() == "en":
        return tr("British and American spellings both pass. To keep to one, write en-GB or en-US.")
    return tr("Spelling is checked in this language.")


class WritingMenu:
    def __init__(self, owner: QWidget, open_pack: OpenPack) -> None:
        self._owner = owner
        self._open_pack = open_pack
        aids = open_pack.aids
        self._spelling = action(
            owner, tr("Check spelling"), self._switch_spelling, checked=aids.checks_spelling
        )
        self._typography = action(
            owner, tr("Typographic quotes and dashes"), self._switch_typography, checked=aids.sets_typography
        )
        self.paste_plain = action(owner, tr("Paste as plain text"), self._paste, "Ctrl+Shift+V")
        self.switches = [self._spelling, self._typography]
        aids.word_accepted.connect(self._accept)

    def _paste(self) -> None:
        field = self._owner.window().focusWidget()
        if isinstance(field, PackTextEdit):
            field.paste_plain()

    def _switch_spelling(self) -> None:
        is_on = self._spelling.isChecked()
        self._open_pack.aids.switch_spelling(is_on)
        language = self._open_pack.pack.language
        if is_on and not spelling.has_dictionary(language):
            dialogs.tell(self._owner, tr("Check spelling"), spelling_status(language))

    def _switch_typography(self) -> None:
        self._open_pack.aids.switch_typography(self._typography.isChecked())

    def _accept(self, word: str) -> None:
        pack = self._open_pack.pack
        words = sorted({*pack.private_words, word}, key=str.casefold)
        self._open_pack.edit(
            tr("Add to the word list"), replace(pack, private_words=tuple(words)), change=Change.IN_SIGHT
        )
