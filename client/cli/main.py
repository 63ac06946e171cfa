"""The `cosmic` command: picks a subcommand, and turns bad input into one plain message."""

import argparse
import logging
import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from client import logs
from client.reports import reporter
from client.ui.library import message_box
from engine.core.names import BadInput

COMMANDS = ("play", "simulate", "catalog", "referee", "replay", "host", "join", "spectrum")
"""Modules of this package. Each one's `add_parser(subparsers)` sets `run(args) -> exit status` as a default.

All are imported for every command, so one that opens a window imports pygame only inside its `run`.
"""
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see '{self.prog} --help')")


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()  # Without it, each worker of a frozen build would run the command again.
    argv = sys.argv[1:] if argv is None else argv
    logs.start()
    try:
        status = _run(argv)
        if sys.stdout:
            sys.stdout.flush()
    except BadInput as problem:
        if problem.__cause__:
            logging.getLogger(__name__).warning("Refused", exc_info=problem)
        _complain(problem, argv)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Python flushes once more on exit, so give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except Exception as error:
        _complain(reporter.report(error), argv)
        return FAILED
    return status


def _complain(problem: object, argv: Sequence[str]) -> None:
    print(f"cosmic: {problem}", file=sys.stderr)
    double_clicked = hasattr(sys, "frozen") and not argv and not (sys.stderr and sys.stderr.isatty())
    if double_clicked:
        message_box(str(problem))


def _run(argv: Sequence[str]) -> int:
    if argv and argv[0].startswith("--") and not any(own.startswith(argv[0]) for own in ("--help", "--version")):
        raise BadInput(f"{argv[0][:40]!r} needs a command before it, such as 'cosmic play' (see 'cosmic --help')")
    args = _parser().parse_args(argv)
    reporter.game, reporter.arguments = None, [args.command] if hasattr(args, "code") else argv
    status: int = args.run(args) if args.command else import_module("client.cli.play").open_menu()
    return status


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="cosmic", description="A table for Cosmic Encounter. With no command, opens the main menu.")
    parser.add_argument("--version", action="version", version=f"Cosmic Table {logs.version()}")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in COMMANDS:
        import_module(f"client.cli.{name}").add_parser(subparsers)
    return parser
