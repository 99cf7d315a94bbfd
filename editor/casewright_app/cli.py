"""The `casewright` command: its arguments, and what every command does on failure."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from casewright.errors import AccessError, CasewrightError, cause_of
from casewright_ui.printing.options import LARGEST_OFFSET, LAYOUTS, PAPERS, SCENE_SHEETS, PrintOptions

_PACK = "a pack's folder, its pack.json, or a .casepack"


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = _parse(list(sys.argv[1:] if arguments is None else arguments))
    # A command is imported only when it runs, so that none pays for another's libraries.
    module, _, function = options.run.partition(":")
    try:
        status: int = getattr(import_module(f"casewright_app.commands.{module}"), function)(options)
        print(end="", flush=True)
    except CasewrightError as error:
        print(f"casewright: {error}", file=sys.stderr)
        return 2 if isinstance(error, AccessError) else 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Files report their own faults, so this is standard output: a closed pipe, or a full disk.
        if not isinstance(error, BrokenPipeError):
            print(f"casewright: {error.filename or 'standard output'}: {cause_of(error)}.", file=sys.stderr)
        # Python would complain again when it flushes on exit.
        sys.stdout = io.StringIO()
        return 2
    except Exception as error:
        from casewright_app.crash_log import write_crash_log

        print(f"casewright: unexpected failure: {error!r}. {write_crash_log(error)}", file=sys.stderr)
        return 2
    return status


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="casewright",
        usage="casewright [PACK] | casewright COMMAND ...",
        description="Author, check and play mystery cases. With no command, opens the application.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="casewright")

    def command(name: str, run: str, summary: str, *, pack: bool = True) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        if pack:
            added.add_argument("pack", metavar="PACK", type=Path, help=_PACK)
        return added

    def case(added: argparse.ArgumentParser, *, optional: bool = False) -> argparse.ArgumentParser:
        added.add_argument("case", metavar="CASE", nargs="?" if optional else None, help="a case's id")
        return added

    case(command("edit", "window:edit", "Open the editor on a case's picture."), optional=True)
    case(command("play", "window:play", "Open the player."), optional=True)
    validate = command("validate", "packs:validate", "List the problems of packs.", pack=False)
    validate.add_argument("packs", metavar="PACK", type=Path, nargs="+", help=_PACK)
    validate.add_argument("--json", action="store_true", help="print JSON")
    validate.add_argument("--strict", action="store_true", help="fail on warnings too")
    replay = case(command("replay", "games:replay", "Print the view after a game's moves, as JSON."))
    replay.add_argument("moves", metavar="MOVES.json", type=Path, help="settings and moves, or a saved game")
    case(command("inspect", "games:inspect", "Print what is derived from a Scene case, as JSON."))
    case(command("walkthrough", "games:walkthrough", "Print a case's solution, step by step, as Markdown."))
    new = command("new", "packs:new", "Start an empty pack.", pack=False)
    new.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty folder")
    add_image = command("add-image", "packs:add_image", "Import a picture, and print its path in the pack.")
    add_image.add_argument("file", metavar="FILE", type=Path, help="the picture")
    _output(command("bundle", "sharing:bundle", "Write a pack as one file to share."), "FILE.casepack")
    printing = case(command("print", "sharing:print_pack", "Write a print-and-play PDF."), optional=True)
    _print_options(_output(printing, "FILE.pdf"))
    importing = command("import-cards", "sharing:import_cards", "Update Secrets cards from a spreadsheet.")
    importing.add_argument("file", metavar="FILE", type=Path, help="a CSV file or an XLSX workbook")
    importing.add_argument("--dry-run", action="store_true", help="list the changes, and save none")
    _output(command("export-cards", "sharing:export_cards", "Write Secrets cards as CSV or XLSX."), "FILE")

    if not arguments:
        return argparse.Namespace(run="window:home", pack=None)
    first = arguments[0]
    if len(arguments) == 1 and first not in commands.choices and not first.startswith("-"):
        return argparse.Namespace(run="window:home", pack=Path(first))
    options = parser.parse_args(arguments)
    if "run" not in options:
        parser.error("a command is needed")
    return options


def _output(command: argparse.ArgumentParser, name: str) -> argparse.ArgumentParser:
    command.add_argument("-o", "--output", metavar=name, type=Path, required=True, help="the file to write")
    return command


def _print_options(command: argparse.ArgumentParser) -> None:
    usual, option = PrintOptions(), command.add_argument
    option("--paper", type=str.lower, choices=PAPERS, default=usual.paper, help="default: %(default)s")
    option(
        "--layout",
        choices=LAYOUTS,
        default=usual.layout,
        help="backs on the other side of the sheet, or beside their fronts (default: %(default)s)",
    )
    option("--ink-saving", action="store_true", help="leave the cards' backgrounds white")
    option(
        "--offset",
        nargs=2,
        metavar=("RIGHT", "DOWN"),
        type=_offset,
        default=usual.offset,
        help="move duplex backs by these millimetres, for a printer that drifts",
    )
    option(
        "--scene-sheets",
        type=int,
        choices=SCENE_SHEETS,
        default=usual.scene_sheets,
        help="tile a scene over up to this many sheets (default: %(default)s)",
    )


def _offset(text: str) -> float:
    with suppress(ValueError):
        if abs(millimetres := float(text)) <= LARGEST_OFFSET:
            return millimetres
    raise argparse.ArgumentTypeError(f"{text} is not a number from -{LARGEST_OFFSET:g} to {LARGEST_OFFSET:g}")
