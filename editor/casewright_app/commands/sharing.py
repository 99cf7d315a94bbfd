"""`bundle`, `print`, `web`, `export-images`, `import-cards` and `export-cards`."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import chain

from casewright.common.checks import PictureProbe, TrustingProbe
from casewright.errors import ContentError
from casewright.model.pack import Case
from casewright.model.secrets import SecretsCase
from casewright.problems import Problem
from casewright.secrets.question_import import plan_question_import
from casewright.spreadsheets.files import cards_to_export, write_cards, write_questions
from casewright.spreadsheets.grid import excerpt
from casewright.spreadsheets.importing import CardChange, plan_import
from casewright.storage.bundle import write_bundle
from casewright.storage.load import StoredPack, load_pack
from casewright.storage.save import save_pack
from casewright.storage.source import FileFault
from casewright.translation import tr
from casewright_app.commands.output import notice, progress_line
from casewright_app.commands.packs import load_folder
from casewright_editor.sharing.readiness import check_cases, check_pack, obstacles, require_target


def bundle(options: Namespace) -> int:
    stored = load_pack(options.pack)
    require_target(options.output, stored)
    _require_sound(stored, None, tr("{pack} cannot be bundled until these are mended:", pack=stored.location))
    with progress_line(tr("Bundling…")) as progress:
        write_bundle(stored.pack, stored.source, options.output, progress)
    notice(tr("Wrote {file}.", file=options.output))
    return 0


def print_pack(options: Namespace) -> int:
    stored = load_pack(options.pack, with_questions=False)
    cases = _chosen_cases(stored, options.case)
    require_target(options.output, stored)
    refusal = tr("{pack} cannot be printed until these are mended:", pack=stored.location)
    try:
        # Printing decodes every picture anyway, so they are checked only to list all that stopped it.
        _require_sound(stored, options.case, refusal, printing=True, probe=TrustingProbe(stored.source))
        _print_cases(stored, cases, options)
    except (ContentError, FileFault):
        _require_sound(stored, options.case, refusal, printing=True)
        raise
    return 0


def _print_cases(stored: StoredPack, cases: Sequence[Case], options: Namespace) -> None:
    _start_qt()
    from casewright_ui.pictures.cache import PictureCache, Pictures
    from casewright_ui.printing.art import measure_pictures
    from casewright_ui.printing.options import PrintOptions
    from casewright_ui.printing.output import write_pdf
    from casewright_ui.printing.printout import lay_out

    # Each picture is printed once, so keeping it would only take memory.
    pictures = Pictures(stored.source, PictureCache(budget=0))
    chosen = PrintOptions(
        options.paper, options.layout, options.ink_saving, tuple(options.offset), options.scene_sheets
    )
    alone = options.case is not None
    title = cases[0].title if alone else stored.pack.title
    with progress_line(tr("Printing…")) as progress:
        sizes = measure_pictures(cases, pictures, progress)
        printout = lay_out(title, cases, sizes, chosen, language=stored.pack.language, alone=alone)
        write_pdf(printout, pictures, options.output, progress)
    for text in printout.notices:
        notice(text)
    notice(
        tr(
            "Wrote {file}. Pages: {pages}. Sheets: {sheets}.",
            file=options.output,
            pages=len(printout.pages),
            sheets=printout.sheets,
        )
    )


def export_web_page(options: Namespace) -> int:
    stored = load_pack(options.pack)
    cases = _chosen_cases(stored, options.case)
    require_target(options.output, stored)
    refusal = tr("{pack} cannot be exported until these are mended:", pack=stored.location)
    _require_sound(stored, options.case, refusal)
    _start_qt()
    from casewright_player.web.export import write_web_page
    from casewright_ui.pictures.cache import PictureCache, Pictures

    pictures = Pictures(stored.source, PictureCache())
    with progress_line(tr("Making the page…")) as progress:
        write_web_page(stored.pack, cases, pictures, options.output, progress)
    notice(tr("Wrote {file}.", file=options.output))
    return 0


def export_images(options: Namespace) -> int:
    stored = load_pack(options.pack, with_questions=False)
    cases = _chosen_cases(stored, options.case)
    refusal = tr("{pack} cannot be exported until these are mended:", pack=stored.location)
    warnings = _require_sound(stored, options.case, refusal)
    _start_qt()
    from casewright_editor.sharing.card_pictures import export_card_pictures
    from casewright_ui.pictures.cache import PictureCache, Pictures
    from casewright_ui.printing.options import ImageOptions

    pictures = Pictures(stored.source, PictureCache(budget=0))
    chosen = ImageOptions(round(options.dpi), options.bleed)
    with progress_line(tr("Drawing the cards…")) as progress:
        count = export_card_pictures(
            cases, stored.pack.language, pictures, stored, options.output, chosen, progress
        )
    for problem in obstacles(warnings, printing=True):
        notice(problem.message)
    notice(tr("Wrote {folder}. Pictures: {count}.", folder=options.output, count=count))
    return 0


def export_cards(options: Namespace) -> int:
    stored = load_pack(options.pack)
    require_target(options.output, stored)
    cards = cards_to_export(stored.pack)
    if options.questions:
        write_questions(cards, options.output)
        count = sum(len(card.questions) for card in cards)
        notice(tr("Wrote {file}. Questions: {count}.", file=options.output, count=count))
        return 0
    write_cards(cards, options.output)
    notice(tr("Wrote {file}. Cards: {count}.", file=options.output, count=len(cards)))
    return 0


def import_cards(options: Namespace) -> int:
    stored = load_folder(options.pack)
    with progress_line(tr("Importing…")) as progress:
        if options.questions:
            plan = plan_question_import(stored.pack, options.file, progress, encoding=options.encoding)
        else:
            plan = plan_import(stored.pack, stored.source, options.file, progress, encoding=options.encoding)
        if plan.changes and not options.dry_run:
            save_pack(plan.pack, stored.location, stored.source, stored, progress)
    for change in plan.changes:
        card = f"{change.after.id} ({excerpt(change.after.name)})"
        if change.before:
            print(f"updated {card}: {', '.join(_changed_parts(change, change.before))}")
        else:
            print(f"added {card}")
    for text in plan.notices:
        notice(text)
    counts = {"added": plan.added, "updated": plan.updated, "unchanged": plan.unchanged}
    if options.dry_run:
        notice(tr("Added: {added}. Updated: {updated}. Unchanged: {unchanged}. Nothing was saved.", **counts))
    else:
        notice(tr("Added: {added}. Updated: {updated}. Unchanged: {unchanged}.", **counts))
    return 0


def _changed_parts(change: CardChange, before: SecretsCase) -> Iterator[str]:
    yield from map(str, change.columns)
    for was, now in change.questions:
        yield f"question {now.id}" if was else f"new question {now.id}"
    if before.synonyms != change.after.synonyms:
        yield "synonyms"
    if before.in_sight != change.after.in_sight:
        yield "in sight"


def _chosen_cases(stored: StoredPack, case_id: str | None) -> Sequence[Case]:
    if case_id is None:
        return stored.pack.readable_cases
    return [stored.case(case_id)]


def _require_sound(
    stored: StoredPack,
    case_id: str | None,
    refusal: str,
    *,
    printing: bool = False,
    probe: PictureProbe | None = None,
) -> list[Problem]:
    """Returns the warnings, which are no obstacle."""
    probe = probe or PictureProbe(stored.source)
    with progress_line(tr("Checking…")) as progress:
        if case_id is None:
            found = check_pack(stored.pack, stored, probe, progress)
        else:
            found = check_cases([stored.case(case_id)], probe, progress)
    problems = list(chain(*found.values()))
    if in_the_way := obstacles(problems, printing=printing):
        raise ContentError(refusal, in_the_way)
    return problems


def _start_qt() -> None:
    from PySide6.QtWidgets import QApplication

    if QApplication.instance() is None:
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)
        # A missing font gets one notice of ours, in place of a line from Qt for each font tried.
        os.environ.setdefault("QT_LOGGING_RULES", "qt.text.font.*=false")
        QApplication(["casewright", "-platform", printing_platform(sys.platform)])


def printing_platform(system: str) -> str:
    """Qt's offscreen platform needs no display, and finds the system's fonts everywhere but on Windows."""
    return "windows" if system == "win32" else "offscreen"
