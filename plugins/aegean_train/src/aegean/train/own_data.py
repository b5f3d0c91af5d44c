"""Training on a user's own data: what `aegean train` does for every kind of model."""

import hashlib
import math
import random
import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import attrs

from aegean.errors import InputError
from aegean.onnx.bundle import MANIFEST
from aegean.train.examples import Example
from aegean.train.fine_tuning import BaseModel
from aegean.train.recipe import Recipe, build
from aegean.train.settings import Settings, Shape

T = TypeVar("T")

FIRST, SECOND = "first", "second"
"""The sources of the two datasets. A model follows the conventions of the last that it has."""

MOST_ROUND_WORDS = 200_000
# A user's own readings should prevail over those of the model that is being fine-tuned.
OWN_TRUST = 100.0
FINE_TUNING_RATE = 3e-4


@attrs.frozen
class Options:
    """The options that `commands.training_options` adds."""

    output: Path
    epochs: int
    then_epochs: int | None
    learning_rate: float | None
    width: int
    layers: int
    embedding: int
    dropout: float
    batch_size: int
    seed: int


def held_out(items: Sequence[T], share: float, seed: int) -> tuple[list[T], list[T]]:
    """The items less a random share, and that share, both in their order."""
    chosen = set(random.Random(seed).sample(range(len(items)), int(share * len(items))))
    rest = [item for place, item in enumerate(items) if place not in chosen]
    return rest, [items[place] for place in sorted(chosen)]


def own_settings(sizes: Counter[str], options: Options, base: BaseModel | None) -> Settings:
    """For so many words from `FIRST` and perhaps `SECOND`: mixed, or in turn with `then_epochs`."""
    in_turn = options.then_epochs is not None
    if in_turn and not sizes[SECOND]:
        raise InputError("--then-epochs needs a second dataset")
    if options.width % 4:
        raise InputError(f"--width must be a multiple of 4, and {options.width} is not")
    first = options.epochs * (sizes[FIRST] if in_turn else sizes.total())
    total = first + (options.then_epochs or 0) * sizes[SECOND]
    rounds = math.ceil(total / min(MOST_ROUND_WORDS, sizes[SECOND] if in_turn else sizes.total()))
    shape = Shape(
        options.embedding, options.width, options.layers, options.width // 2, options.width // 3
    )
    if base:
        shape = Shape(**base.manifest.training["shape"])
    settings = Settings(
        first_mix={FIRST: 1} if in_turn else dict(sizes),
        last_mix={SECOND: 1} if in_turn else dict(sizes),
        switch_at=first / total if in_turn else None,
        shape=attrs.evolve(shape, dropout=options.dropout),
        rounds=rounds,
        round_words=total // rounds,
        step_words=options.batch_size,
        batch_words=options.batch_size // 2 + 1,
        seed=options.seed,
    )
    rate = options.learning_rate or (FINE_TUNING_RATE if base else settings.learning_rate)
    return attrs.evolve(settings, learning_rate=rate)


def own_credits(options: Options, base: BaseModel | None) -> dict[str, Any]:
    """A recipe's `licence` and `evidence`."""
    also = f", and {base.manifest.licence}" if base else ""
    return {
        "licence": f"that of its training data{also}",
        "evidence": f"the model {options.output.name}; scores in its report.json",
    }


def own_recipe(
    script: str, examples: Sequence[Example], options: Options, base: BaseModel | None
) -> Recipe:
    """For examples from `FIRST` and perhaps `SECOND`."""
    sizes: Counter[str] = Counter()
    for example in examples:
        sizes[example.source] += len(example.words)
    if not any(word.upos for example in examples for word in example.words):
        raise InputError("the training data has no tagged word")
    return Recipe(
        script=script,
        examples=lambda: examples,
        dev=(),
        settings=own_settings(sizes, options, base),
        source=SECOND if sizes[SECOND] else FIRST,
        trust=dict.fromkeys(sizes, OWN_TRUST if base else 1.0),
        base=base,
        **own_credits(options, base),
    )


def build_own(recipe: Recipe, output: Path) -> None:
    """Progress is kept beside `output`, and is taken up only by a run with the same input."""
    if output.exists() and any(output.iterdir()) and not (output / MANIFEST).exists():
        raise InputError(f"{output} holds other files; name a new folder for the model")
    base = recipe.base and recipe.base.manifest.checksums
    run = repr((recipe.fingerprint(), recipe.settings, recipe.script, base)).encode()
    work = output.resolve().with_name(
        f"{output.name}.progress-{hashlib.sha256(run).hexdigest()[:8]}"
    )
    build(recipe, work, output)
    shutil.rmtree(work)
