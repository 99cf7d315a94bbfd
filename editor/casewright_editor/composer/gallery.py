"""Choosing by sight: a paper to start from, or an outlined thing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPixmap
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from casewright.errors import CasewrightError
from casewright.model.affine import Affine
from casewright.model.framing import Size
from casewright.model.layers import CREAM
from casewright.model.pack import Case
from casewright.model.recipe import CARD_PICTURE, Backdrop, Recipe, cutout, moved
from casewright.model.shapes import Box
from casewright.pictures.composing.renderer import Renderer
from casewright.pictures.composing.stationery.papers import PAPERS
from casewright.pictures.composing.stationery.upright_papers import UPRIGHT_PAPERS, UPRIGHT_PICTURE
from casewright.translation import in_language, tr
from casewright_editor.composer.things import OutlinedThing, outlines_of, source_for
from casewright_editor.editing.open_pack import OpenPack
from casewright_editor.editing.option_box import OptionBox
from casewright_editor.framing.case_pictures import whole_framing
from casewright_ui import theme
from casewright_ui.pictures.cache import Pictures, to_qimage
from casewright_ui.secrets.card import picture_proportion
from casewright_ui.tasks.background import Background
from casewright_ui.text import plain_tooltip
from casewright_ui.widgets import dialogs
from casewright_ui.widgets.basic import button, column, label, named, row

_CLUE_PAPER_TILE = QSize(256, 128)
_SECRETS_PAPER_TILE = QSize(186, 186)
_THING_TILE = QSize(118, 118)
_THING_SIDE = 256
_DIALOG_SIZE = QSize(900, 700)


@dataclass(frozen=True)
class Exhibit:
    name: str
    recipe: Recipe


class GalleryDialog(QDialog):
    """The pictures are drawn on a thread, and appear one by one."""

    def __init__(self, parent: QWidget, pictures: Pictures, title: str, advice: str, tile: QSize) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.resize(_DIALOG_SIZE.boundedTo(parent.window().size() * 0.94))
        self._read = pictures.source.read
        self._background = Background(self)
        self.list = named(QListWidget(), title)
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setIconSize(tile)
        self.list.setGridSize(tile + QSize(20, 44))
        self.list.itemActivated.connect(self.accept)
        self._use = button(tr("Use this one"), self.accept, "primary")
        self._use.setDefault(True)
        self.list.currentRowChanged.connect(lambda index: self._use.setEnabled(index >= 0))
        self.filters = row()
        top = label(title, "title"), label(advice, "muted", wrap=True), self.filters
        bottom = row(None, button(tr("Cancel"), self.reject), self._use)
        self.setLayout(column(*top, (self.list, 1), bottom, margin=16))
        self.list.setFocus()

    def show_exhibits(self, exhibits: Iterable[Exhibit]) -> None:
        self._background.close()
        self._background = Background(self)
        renderer = Renderer(self._read, draft=True)
        self.list.clear()
        blank = QPixmap(self.list.iconSize())
        blank.fill(QColor(theme.RAISED))
        room = self.list.iconSize() * self.devicePixelRatioF()
        for exhibit in exhibits:
            item = QListWidgetItem(QIcon(blank), " ".join(exhibit.name.split()), self.list)
            item.setToolTip(plain_tooltip(exhibit.name))
            item.setSizeHint(self.list.gridSize() - QSize(4, 4))
            draw = partial(_thumbnail, renderer, exhibit.recipe, room)
            self._background.submit(draw, partial(self._show_thumbnail, item))
        self.list.setCurrentRow(0)

    def show_only(self, words: str) -> None:
        self.list.setCurrentRow(-1)
        for index in reversed(range(self.list.count())):
            is_match = words.casefold() in self.list.item(index).text().casefold()
            self.list.setRowHidden(index, not is_match)
            if is_match:
                self.list.setCurrentRow(index)

    def choice(self) -> int | None:
        """Shows the dialog. None for Cancel."""
        is_accepted = self.exec() == QDialog.DialogCode.Accepted
        self._background.close()
        self.deleteLater()
        return self.list.currentRow() if is_accepted and self.list.currentRow() >= 0 else None

    def _show_thumbnail(self, item: QListWidgetItem, image: QImage | None) -> None:
        if image is None:
            return
        pixmap = QPixmap.fromImage(image)
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        made = QIcon(pixmap)
        made.addPixmap(pixmap, QIcon.Mode.Selected)
        item.setIcon(made)


def ask_clue_paper(parent: QWidget, open_pack: OpenPack) -> Recipe | None:
    with in_language(open_pack.pack.language):
        recipes = [paper.make() for paper in PAPERS.values()]
    return _ask_paper(parent, open_pack, _named_as_papers(recipes), _CLUE_PAPER_TILE)


def ask_secrets_paper(parent: QWidget, open_pack: OpenPack) -> Recipe | None:
    """Each fills a card, which is upright unless the paper is wide by nature."""
    width = CARD_PICTURE[0]
    on_its_side = width, round(width / picture_proportion(upright=False))
    with in_language(open_pack.pack.language):
        recipes = [
            UPRIGHT_PAPERS[key]() if key in UPRIGHT_PAPERS else _centred_in(paper.make(), on_its_side)
            for key, paper in PAPERS.items()
        ]
    desk = Exhibit(tr("Empty upright card"), Recipe(UPRIGHT_PICTURE, Backdrop()))
    return _ask_paper(parent, open_pack, [*_named_as_papers(recipes), desk], _SECRETS_PAPER_TILE)


def _named_as_papers(recipes: Iterable[Recipe]) -> list[Exhibit]:
    return list(map(Exhibit, (tr(paper.label) for paper in PAPERS.values()), recipes))


def _ask_paper(parent: QWidget, open_pack: OpenPack, exhibits: list[Exhibit], tile: QSize) -> Recipe | None:
    advice = tr("Start from a paper, and type over its words. Everything on it can be changed.")
    dialog = GalleryDialog(parent, open_pack.pictures, tr("Make a picture"), advice, tile)
    dialog.show_exhibits(exhibits)
    index = dialog.choice()
    return None if index is None else exhibits[index].recipe


def ask_thing(parent: QWidget, open_pack: OpenPack, first: Case) -> OutlinedThing | None:
    """From any case of the pack, starting with `first`."""
    others = (case for case in open_pack.pack.readable_cases if case.id != first.id)
    cases = [case for case in (first, *others) if case.image and outlines_of(case)]
    title = tr("Choose an object")
    if not cases:
        text = tr("Nothing is outlined yet. Draw round an object in a scene, or an element of a card, first.")
        dialogs.tell(parent, title, text)
        return None
    advice = tr("Whatever is outlined in this pack can be used.")
    dialog = GalleryDialog(parent, open_pack.pictures, title, advice, _THING_TILE)
    things: list[OutlinedThing] = []

    def show_case(index: int) -> None:
        things[:] = _things_of(open_pack.pictures, cases[index])
        titles = (case.title.strip() or tr("Untitled") for case in cases)
        case_box.show_options(enumerate(titles), index)
        dialog.show_exhibits(map(_thing_exhibit, things))
        dialog.show_only(search.text())

    case_box = OptionBox[int](tr("Case"), show_case)
    search = named(QLineEdit(placeholderText=tr("Find by name"), clearButtonEnabled=True), tr("Find by name"))
    search.textChanged.connect(dialog.show_only)
    dialog.filters.addWidget(search, 1)
    dialog.filters.addWidget(case_box, 1)
    show_case(0)
    search.setFocus(Qt.FocusReason.OtherFocusReason)
    index = dialog.choice()
    return None if index is None else things[index]


def _things_of(pictures: Pictures, case: Case) -> list[OutlinedThing]:
    flat = whole_framing(pictures, case.image)
    if flat is None:
        return []
    things = []
    for name, shapes in outlines_of(case):
        source = source_for(case, flat, shapes)
        is_at_hand = pictures.get(source.original, 1) is not None
        things.append(OutlinedThing(name, source if is_at_hand else flat, shapes))
    return things


def _thing_exhibit(thing: OutlinedThing) -> Exhibit:
    layer = cutout("thing", thing.picture, thing.shapes, Box(16, 16, _THING_SIDE - 32, _THING_SIDE - 32))
    return Exhibit(thing.name, Recipe((_THING_SIDE, _THING_SIDE), Backdrop(CREAM, "plain"), (layer,)))


def _centred_in(recipe: Recipe, size: Size) -> Recipe:
    move = Affine().shifted((size[0] - recipe.size[0]) / 2, (size[1] - recipe.size[1]) / 2)
    return replace(recipe, size=size, layers=tuple(moved(layer, move) for layer in recipe.layers))


def _thumbnail(renderer: Renderer, recipe: Recipe, room: QSize) -> QImage | None:
    scale = min(room.width() / recipe.size[0], room.height() / recipe.size[1])
    try:
        drawn = renderer.flatten(recipe, scale).convert("RGBA")
    except CasewrightError:
        # The composer names the cause, if this one is chosen.
        return None
    # Each fills its tile, so that the names under tall and wide pictures line up.
    left = (drawn.width - room.width()) // 2
    top = (drawn.height - room.height()) // 2
    return to_qimage(drawn.crop((left, top, left + room.width(), top + room.height())))
