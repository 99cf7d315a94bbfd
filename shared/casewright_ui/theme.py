"""Every colour and typeface of the application."""

from functools import cache
from pathlib import Path
from string import Template
from typing import Literal

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from casewright.resources import font_folder

DESK = "#15171c"
SURFACE = "#20232b"
RAISED = "#2c303b"
HOVER = "#383d4a"
LINE = "#3d4250"
TEXT = "#ece7db"
MUTED = "#a9adb8"
DISABLED = "#6d7280"
PAPER = "#f1e8d6"
PAPER_SHADE = "#d9cbae"
MANILA = "#d2ab66"
INK = "#1d1a16"
FADED_INK = "#5f5646"
AMBER = "#e0a43a"
BRIGHT_AMBER = "#f0bb5a"
DIM_AMBER = "#4a3c22"
BOUND_WORD = "#f0cf8a"
DANGER = "#ff7a6b"
GOOD = "#7cc58a"

# Green, yellow, orange, red, teal, blue, purple.
DIFFICULTY_COLOURS = ("#4caf50", "#f2c718", "#f28a1e", "#ea4b40", "#1fb5ad", "#4a90ef", "#ab6fe6")

GRID = 8
SCROLL_BAR = 12

Family = Literal["serif", "sans", "mono"]
_FONT_FILES: dict[Family, tuple[str, ...]] = {
    "serif": tuple(f"IBMPlexSerif-{face}.ttf" for face in ("Regular", "Italic", "Bold", "BoldItalic")),
    "sans": ("IBMPlexSans[wdth,wght].ttf",),
    "mono": ("IBMPlexMono-Regular.ttf", "IBMPlexMono-Bold.ttf"),
}
_HERE = Path(__file__).parent
_IS_STYLED = "isStyled"
# In per cent.
_text_size = 100


def difficulty_colour(difficulty: int) -> QColor:
    return QColor(DIFFICULTY_COLOURS[difficulty - 1])


def faded(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


@cache
def load_fonts() -> None:
    """Needs a `QGuiApplication`. Without it, a machine with no fonts prints text as black bars."""
    for family, names in _FONT_FILES.items():
        for name in names:
            QFontDatabase.addApplicationFont(str(font_folder(family) / name))


def font(family: Family, pixels: int, *, bold: bool = False, italic: bool = False) -> QFont:
    load_fonts()
    made = QFont(f"IBM Plex {family.title()}")
    made.setPixelSize(max(1, pixels))
    made.setBold(bold)
    made.setItalic(italic)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def install(app: QApplication) -> None:
    app.setPalette(_palette())
    app.setFont(font("sans", 14))


def style_window(window: QWidget) -> None:
    """For each window that has no parent.

    Under a style sheet of the whole application, Qt restyles a page whenever one of its parts is put
    into another, which doubles the time that it takes to build.
    """
    window.setProperty(_IS_STYLED, True)
    window.setStyleSheet(_style_sheet())


def reading_size(pixels: int) -> int:
    """A size for text that is written or read at length, which follows the user's choice."""
    return round(pixels * _text_size / 100)


def set_text_size(percentage: int) -> None:
    global _text_size
    if percentage != _text_size:
        _text_size = percentage
        for window in QApplication.topLevelWidgets():
            if window.property(_IS_STYLED):
                style_window(window)


def _style_sheet() -> str:
    colours = {name: value for name, value in globals().items() if name.isupper()}
    sizes = {f"READ_{pixels}": f"{reading_size(pixels)}px" for pixels in (14, 15, 16, 17, 24)}
    styles = Template((_HERE / "theme.qss").read_text(encoding="utf-8"))
    return styles.substitute(colours | sizes, MARKS=(_HERE / "marks").as_posix())


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(RAISED), QColor(SURFACE))
    for roles, colour in (
        ((role.Base,), DESK),
        ((role.AlternateBase,), SURFACE),
        ((role.WindowText, role.Text, role.ButtonText), TEXT),
        ((role.PlaceholderText,), "#8d92a0"),
        ((role.Highlight, role.Link, role.Accent), AMBER),
        ((role.HighlightedText, role.ToolTipText), INK),
        ((role.ToolTipBase,), PAPER),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(DISABLED))
    return palette
