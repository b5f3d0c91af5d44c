"""The `aegean` command: a tree of the commands that plugins offer, each imported when it runs."""

import gc
import io
import os
import sys
from typing import TYPE_CHECKING, Any

import click

import aegean
from aegean.errors import AegeanError
from aegean.hooks import Offer
from aegean.registry import installed

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

BUILT_IN = {
    "data": Offer("data", "aegean.cli.data:data", "List, fetch, verify and remove datasets."),
    "plugins": Offer("plugins", "aegean.cli.plugins:plugins", "List the installed plugins."),
}


def _complete_file_names(command: click.Command) -> None:
    """Click completes free text with nothing, where a shell would offer the names of files."""
    for parameter in command.params:
        if parameter.type is click.STRING:
            parameter.type = click.Path()
    for inner in getattr(command, "commands", {}).values():
        _complete_file_names(inner)


class OfferedCommands(click.Group):
    """The commands whose names start with `prefix`, such as `greek `."""

    def __init__(self, *args: Any, prefix: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.prefix = prefix

    def _offers(self) -> dict[str, Offer]:
        return installed().offers("commands", self.prefix) | ({} if self.prefix else BUILT_IN)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({name.split()[0] for name in self._offers()})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command | None = None
        if offer := self._offers().get(cmd_name):
            is_built_in = offer in BUILT_IN.values()
            command = offer.load() if is_built_in else installed().load("commands", offer.name)
        elif cmd_name in self.list_commands(ctx):
            command = OfferedCommands(cmd_name, prefix=f"{self.prefix}{cmd_name} ")
        if command and ctx.resilient_parsing:
            _complete_file_names(command)
        return command

    def _summaries(self, ctx: click.Context) -> list[tuple[str, str]]:
        """From the offers alone, so that no command is imported."""
        offers = self._offers()

        def summary(name: str) -> str:
            if name in offers:
                return offers[name].summary
            return ", ".join(sorted(installed().offers("commands", f"{self.prefix}{name} ")))

        return [(name, summary(name)) for name in self.list_commands(ctx)]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(self._summaries(ctx))

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        found = [pair for pair in self._summaries(ctx) if pair[0].startswith(incomplete)]
        options = click.Command.shell_complete(self, ctx, incomplete)
        return [*(CompletionItem(name, help=summary) for name, summary in found), *options]

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly when a reader such as `head` has had enough.
        except (AegeanError, OSError) as error:
            raise click.ClickException(" ".join(str(error).splitlines())) from error


@click.command(cls=OfferedCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(aegean.__version__, message="aegean %(version)s")
def cli() -> None:
    """Ancient Greek and the Aegean scripts."""


def run() -> None:
    if sys.getfilesystemencoding() == "ascii":
        # Greek in arguments and file names arrives broken, and only a fresh start can mend that.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    # Texts are millions of small objects with no cycles, so frequent collection only costs time.
    gc.set_threshold(100_000)
    cli(prog_name="aegean")
