"""The help of every command: commands first, in groups, and options without their Python types."""

import re
from collections.abc import Iterable
from inspect import cleandoc
from typing import Any

from typer.core import TyperCommand, TyperGroup

# In place of Python's names for these types.
TAKES = {"int": "N", "float": "NUMBER", "str": "TEXT", "path": "PATH", "bool": ""}


def _usage_of(parameter: Any, context: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.metavar or parameter.name.upper())
    usage = str(parameter.get_help_record(context)[0])
    return re.sub(r"[<[](.*?)[]>]", lambda kind: TAKES.get(kind[1], kind[1]), usage).rstrip()


def _row_of(parameter: Any, context: Any) -> tuple[str, str]:
    text = parameter.help or ""
    if parameter.param_type_name == "option" and parameter.required:
        text += " Required."
    elif parameter.default and not parameter.required:
        text += f" By default {parameter.default}."
    return _usage_of(parameter, context), text


def _heading_of(item: Any, otherwise: str) -> str:
    """Where no panel is named, Typer keeps a placeholder, and click's own `--help` nothing."""
    heading = getattr(item, "rich_help_panel", None)
    return heading if isinstance(heading, str) else otherwise


def _write(formatter: Any, rows: Iterable[tuple[str, tuple[str, str]]]) -> None:
    """Each row under its heading."""
    sections: dict[str, list[tuple[str, str]]] = {}
    for heading, row in rows:
        sections.setdefault(heading, []).append(row)
    for heading, section in sections.items():
        with formatter.section(heading):
            formatter.write_dl(section, col_max=24)


def _write_help(command: Any, context: Any, formatter: Any) -> None:
    parameters = [one for one in command.get_params(context) if not one.hidden]
    arguments = [one for one in parameters if one.param_type_name == "argument"]
    commands = getattr(command, "commands", {})
    pieces = ["[COMMAND]"] if commands else [_usage_of(one, context) for one in arguments]
    formatter.write_usage(context.command_path, " ".join([*pieces, "[OPTIONS]"]))
    formatter.write_paragraph()
    formatter.write_text(cleandoc(command.help or ""))
    _write(
        formatter,
        (
            (_heading_of(one, "Commands"), (name, cleandoc(one.help).partition("\n\n")[0]))
            for name, one in commands.items()
        ),
    )
    _write(formatter, (("Arguments", _row_of(one, context)) for one in arguments))
    options = [one for one in parameters if one not in arguments]
    options.sort(key=lambda one: bool(_heading_of(one, "")))
    _write(formatter, ((_heading_of(one, "Options"), _row_of(one, context)) for one in options))


class PlainCommand(TyperCommand):
    """A command with this help."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Write it."""
        _write_help(self, ctx, formatter)


class PlainGroup(TyperGroup):
    """A group of commands with this help."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Write it."""
        _write_help(self, ctx, formatter)
