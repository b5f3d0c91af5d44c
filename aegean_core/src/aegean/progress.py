"""A progress bar on standard error, for work that turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 1.0


def track(
    items: Iterable[T], what: str, total: int | None = None, size: Callable[[T], int] = lambda _: 1
) -> Iterator[T]:
    """Passes `items` on. Only a terminal sees a bar, and quick work never shows one."""
    items = iter(items)
    deadline, done = time.monotonic() + PATIENCE_SECONDS, 0
    for item in items:
        if time.monotonic() > deadline and sys.stderr.isatty():
            yield from _with_bar(chain([item], items), what, total, done, size)
            return
        done += size(item)
        yield item


def _with_bar(
    items: Iterable[T], what: str, total: int | None, done: int, size: Callable[[T], int]
) -> Iterator[T]:
    from rich import console, markup, progress

    with progress.Progress(
        "{task.description}",
        progress.BarColumn(),
        progress.TaskProgressColumn(text_format_no_percentage="{task.completed:,.0f}"),
        progress.TimeElapsedColumn(),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(markup.escape(what), total=total, completed=done)
        for item in items:
            bar.advance(task, size(item))
            yield item
