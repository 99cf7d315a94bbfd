"""The interface's language: the system's, unless the menu or the variable `LANGUAGE` names another."""

import os
from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QMenu, QWidget

from casewright.translation import (
    ENGLISH,
    in_language,
    interface_languages,
    set_interface_language,
    tr,
    tr_as,
)
from casewright_ui.preferences import Preferences
from casewright_ui.widgets.actions import action, fill_menu

FOLLOW_THE_SYSTEM = ""


def chosen_language(preferences: Preferences) -> str:
    """Some desktops always set `LANGUAGE`, so it overrules the menu only if it has changed since."""
    variable = os.environ.get("LANGUAGE", "")
    if variable and variable != preferences.get("language/variable", ""):
        return FOLLOW_THE_SYSTEM
    return preferences.get("language/chosen", FOLLOW_THE_SYSTEM)


def choose_language(preferences: Preferences, language: str) -> None:
    preferences.set("language/chosen", language)
    preferences.set("language/variable", os.environ.get("LANGUAGE", ""))


def speak_chosen_language(preferences: Preferences) -> None:
    """Holds for the widgets that are made from now on."""
    variable = os.environ.get("LANGUAGE", "")
    wanted = [chosen_language(preferences), *variable.split(":"), *QLocale.system().uiLanguages()]
    language = _first_spoken(wanted)
    set_interface_language(language)
    # Qt has a catalogue of its own, for its file dialogs, context menus and names of keys.
    translator = _qt_translator()
    QCoreApplication.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language != ENGLISH and translator.load(QLocale(language), "qtbase", "_", folder):
        QCoreApplication.installTranslator(translator)


def language_menu(owner: QWidget, preferences: Preferences, switch: Callable[[str], object]) -> QMenu:
    entries = {
        language: action(owner, language or tr("Follow the system"), partial(switch, language), checked=False)
        for language in (FOLLOW_THE_SYSTEM, *interface_languages())
    }

    def refresh() -> None:
        for language, entry in entries.items():
            entry.setChecked(language == chosen_language(preferences))
            if language != FOLLOW_THE_SYSTEM:
                entry.setText(_own_name(language))

    menu = fill_menu(QMenu(tr("Language"), owner), entries.values())
    menu.aboutToShow.connect(refresh)
    return menu


def _own_name(language: str) -> str:
    """It reads that language's whole catalogue, so it is left until the menu opens."""
    with in_language(language):
        return tr_as("the name of this catalogue's own language", "English")


def _first_spoken(tags: list[str]) -> str:
    """Tags come as "de", "de-AT" or "de_AT.UTF-8"."""
    spoken = interface_languages()
    for tag in tags:
        regional = tag.partition(".")[0].replace("-", "_")
        for language in (regional, regional.partition("_")[0]):
            if language in spoken:
                return language
    return ENGLISH


@cache
def _qt_translator() -> QTranslator:
    return QTranslator(QCoreApplication.instance())
