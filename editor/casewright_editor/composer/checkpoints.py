"""Keeps a picture that is still being composed in the recovery copy, so that a crash does not lose it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from casewright.errors import CasewrightError
from casewright.model.pack import Case
from casewright.model.recipe import Recipe
from casewright.pictures.composing.originals import Read
from casewright.pictures.composing.renderer import make_picture
from casewright.storage.save import write_inside
from casewright_editor.composer.draft import PictureDraft
from casewright_editor.editing.open_pack import OpenPack
from casewright_ui.tasks.background import Background

# Flattening a large scene takes seconds.
DELAY_MS = 10_000


class Checkpoints(QObject):
    """`put` gives the case as it would be with a flat picture and its recipe."""

    def __init__(self, draft: PictureDraft, open_pack: OpenPack, put: Callable[[str, Recipe], Case]) -> None:
        super().__init__(draft)
        self._draft = draft
        self._open_pack = open_pack
        self._put = put
        self._latest = draft.recipe
        self._is_busy = False
        self._files = _CheckpointFiles(open_pack.scratch, open_pack.source.read)
        self._background = Background(self)
        self._timer = QTimer(self, interval=DELAY_MS)
        self._timer.timeout.connect(self._start)
        self._timer.start()

    def forget(self) -> None:
        """The case has the picture now."""
        self._latest = self._draft.recipe
        self._open_pack.set_unfinished(None)

    def close(self) -> None:
        self._timer.stop()
        self._background.close()
        self.forget()

    def _start(self) -> None:
        recipe = self._draft.recipe
        if recipe is not self._latest and not self._is_busy:
            self._latest = recipe
            self._is_busy = True
            self._background.submit(partial(self._files.write, recipe), partial(self._offer, recipe))

    def _offer(self, recipe: Recipe, path: str | None) -> None:
        self._is_busy = False
        if path and recipe is self._latest:
            self._open_pack.set_unfinished(self._open_pack.pack.with_case(self._put(path, recipe)))


class _CheckpointFiles:
    def __init__(self, scratch: Path, read: Read) -> None:
        self._scratch = scratch
        self._read = read
        self._written: list[str] = []

    def write(self, recipe: Recipe) -> str | None:
        """None if it failed. Using the picture would fail in the same way, and says why."""
        with suppress(CasewrightError, OSError):
            picture = make_picture(recipe, self._read, "unfinished")
            is_ours = picture.path in self._written or not (self._scratch / picture.path).exists()
            write_inside(self._scratch, picture.path, picture.data)
            if is_ours:
                self._written = [*(path for path in self._written if path != picture.path), picture.path]
            # The recovery copy may still name the one before.
            while len(self._written) > 2:
                with suppress(OSError):
                    (self._scratch / self._written.pop(0)).unlink()
            return picture.path
        return None
