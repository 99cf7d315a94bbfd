"""Where one case's game is kept between sittings."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path

from casewright.errors import AccessError, CasewrightError, cause_of
from casewright.model.pack import Case
from casewright.storage.atomic import delete_file, move, write_atomically
from casewright.storage.codec import fingerprint
from casewright.storage.saved_game import SavedGame, read_game, read_json_file, write_game
from casewright.translation import tr

_GAME = ".json"
_PLAYED = ".played"


@dataclass(frozen=True)
class GameResult:
    """How a finished game went. The shelf shows the one with the highest `score`."""

    score: int
    # A `translatable` message, such as a rank's name.
    label: str = ""
    stars: int | None = None


class GameSlot:
    """With no folder it keeps nothing.

    Its methods raise `CasewrightError` for a damaged or unwritable file.
    """

    def __init__(self, folder: Path | None, pack_id: str, case: Case) -> None:
        self._file = folder and folder / f"{case.id}{_GAME}"
        self._pack_id = pack_id
        self._case = case
        self._last_seen = self._stored_bytes()

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self._case)

    @property
    def opening_notes(self) -> str:
        """What the notebook of a new game holds."""
        return ""

    def load(self) -> SavedGame | None:
        return read_game(self._file, self._case.kind) if self._file and self._file.exists() else None

    def save(self, game: SavedGame) -> None:
        if self._file:
            self._require_own()
            write_game(
                self._file,
                replace(game, pack=self._pack_id, case=self._case.id, fingerprint=self.fingerprint),
            )
            self._last_seen = self._stored_bytes()

    def set_aside(self) -> Path | None:
        """Empties the slot, but keeps the file under another name, which it returns."""
        if not self._file or not self._file.exists():
            return None
        names = (self._file.with_name(f"{self._case.id}.kept-{n}{_GAME}") for n in count(1))
        kept = next(name for name in names if not name.exists())
        try:
            move(self._file, kept)
        except OSError as error:
            raise AccessError(
                tr("The old game cannot be set aside: {cause}.", cause=cause_of(error))
            ) from error
        return kept

    def clear(self) -> None:
        if self._file:
            with suppress(OSError):
                delete_file(self._file)

    def finish(self, result: GameResult | None = None) -> None:
        """The game is over: there is nothing to continue, and the case is marked as played."""
        if self._file:
            mark = self._file.with_suffix(_PLAYED)
            best = best_result(mark.parent, self._case.id)
            if result and (best is None or result.score > best.score):
                best = result
            write_atomically(mark, json.dumps(asdict(best)).encode() if best else b"")
            self._require_own()
            self.clear()

    def _stored_bytes(self) -> bytes | None:
        try:
            return self._file.read_bytes() if self._file else None
        except OSError:
            return None

    def _require_own(self) -> None:
        if self._stored_bytes() not in (None, self._last_seen):
            raise AccessError(
                tr("Another window has saved it since. To take up that game, continue it from the shelf.")
            )


class TrialSlot(GameSlot):
    """For the editor's trial games: each starts afresh, but with the notes of the last one."""

    def __init__(
        self, case: Case, notes_by_case: dict[str, str], on_notes: Callable[[str], object] = lambda _: None
    ) -> None:
        super().__init__(None, "", case)
        self._notes_by_case = notes_by_case
        self._on_notes = on_notes

    @property
    def opening_notes(self) -> str:
        return self._notes_by_case.get(self._case.id, "")

    def save(self, game: SavedGame) -> None:
        self._notes_by_case[self._case.id] = game.notes
        self._on_notes(game.notes)


def progress_in(folder: Path) -> tuple[dict[str, float], set[str]]:
    """The ids of the cases with a game to continue, with when it was saved; and of those that were played."""
    try:
        files = list(folder.iterdir())
        saved = {file.stem: file.stat().st_mtime for file in files if file.suffix == _GAME}
    except OSError:
        return {}, set()
    return saved, {file.stem for file in files if file.suffix == _PLAYED}


def best_result(folder: Path, case_id: str) -> GameResult | None:
    """It is kept in the mark of a played case. A mark that is empty or damaged holds none."""
    try:
        stored = read_json_file(folder / f"{case_id}{_PLAYED}")
    except CasewrightError:
        return None
    match stored:
        case {"score": int(score), "label": str(label), "stars": None | int() as stars}:
            return GameResult(score, label, stars)
        case _:
            return None


def set_played(folder: Path, case_id: str, played: bool) -> None:
    mark = folder / f"{case_id}{_PLAYED}"
    if played:
        write_atomically(mark, b"")
    else:
        with suppress(OSError):
            delete_file(mark)
