"""Trains a network, in any language. A run is seeded, and resumes from its last round."""

import logging
import time
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from aegean.files import replacing
from aegean.progress import track
from aegean.train.batches import Batch, Sampler, by_length, make_batch
from aegean.train.encoding import Encoded, Vocabulary
from aegean.train.inventory import IGNORED
from aegean.train.network import Network, Parser, Scores
from aegean.train.settings import Settings, Shape

log = logging.getLogger(__name__)

WARM_UP_STEPS = 60
# The first scheme is the one that matters most; drafts of its tree only help to reach it.
OTHER_SCHEME_WEIGHT, DRAFT_WEIGHT = 0.4, 0.2


def make_network(vocabulary: Vocabulary, shape: Shape) -> Network:
    return Network(
        shape,
        len(vocabulary.features),
        len(vocabulary.sources),
        sum(vocabulary.factors.sizes),
        [len(names) for names in vocabulary.relations],
    )


def _cross_entropy(scores: Tensor, right: Tensor) -> Tensor:
    return functional.cross_entropy(scores.flatten(0, 1).float(), right.flatten(), reduction="sum")


class Trainer:
    def __init__(self, vocabulary: Vocabulary, settings: Settings, folder: Path) -> None:
        torch.manual_seed(settings.seed)
        self.vocabulary, self.settings = vocabulary, settings
        self.checkpoint = folder / "checkpoint.pt"
        self.network = make_network(vocabulary, settings.shape)
        self.optimisers = self._optimisers()
        self.factors = torch.from_numpy(vocabulary.factors.values)
        self.use_bfloat16 = bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())
        self.rounds_done = self.steps_done = 0
        if self.checkpoint.exists():
            saved = torch.load(self.checkpoint)
            self.rounds_done, self.steps_done = saved["rounds"], saved["steps"]
            self.network.load_state_dict(saved["network"])
            for optimiser, state in zip(self.optimisers, saved["optimisers"], strict=True):
                optimiser.load_state_dict(state)

    def _optimisers(self) -> list[torch.optim.Optimizer]:
        """Muon for the inner matrices, where it learns from fewer words than Adam does."""
        table = self.network.embedding.weight
        dense = [weights for weights in self.network.parameters() if weights is not table]
        is_inner = [w.ndim == 2 and min(w.shape) >= self.settings.shape.width // 6 for w in dense]
        return [
            torch.optim.Muon(
                [weights for weights, inner in zip(dense, is_inner, strict=True) if inner],
                weight_decay=self.settings.weight_decay,
                momentum=0.9,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.Adam([w for w, inner in zip(dense, is_inner, strict=True) if not inner]),
            torch.optim.SparseAdam([table], betas=(0.8, 0.99)),
        ]

    def train(self, data: Encoded, dev: Encoded | None) -> Network:
        sampler = Sampler(data, self.settings.batch_words, self.settings.seed)
        for round in range(self.settings.rounds):
            # Drawn even for rounds that are done, so that the later ones come out the same.
            batches = sampler.draw(self._mix(round) * self.settings.round_words)
            if round < self.rounds_done:
                continue
            started = time.perf_counter()
            words = data.lengths[np.concatenate(batches)].sum()
            loss = self._train_round(data, batches, round) / words
            speed = words / (time.perf_counter() - started)
            self.rounds_done += 1
            self._save()
            scores = self.accuracy(dev) if dev else {}
            report = " ".join(f"{name} {score:.2%}" for name, score in scores.items())
            log.info("round %d: loss %.3f, %.0f words/s; %s", round + 1, loss, speed, report)
        return self.network.eval()

    def _mix(self, round: int) -> NDArray[np.float64]:
        first, last = (
            np.array([mix.get(source, 0.0) for source in self.vocabulary.sources])
            for mix in (self.settings.first_mix, self.settings.last_mix)
        )
        # Late and quick, since the best sources are small and would soon be learned by heart.
        shift = ((round + 1) / self.settings.rounds) ** 4
        if self.settings.switch_at is not None:
            shift = float(round + 0.5 >= self.settings.switch_at * self.settings.rounds)
        return np.asarray((1 - shift) * first / first.sum() + shift * last / last.sum())

    def _train_round(self, data: Encoded, batches: list[NDArray[np.intp]], round: int) -> float:
        torch.manual_seed(self.settings.seed * 100_003 + round)
        self.network.train()
        pending, losses = 0, 0.0
        for done, sentences in enumerate(track(batches, f"Round {round + 1}", len(batches))):
            batch = self._with_gaps(make_batch(data, sentences))
            loss = self._loss(batch)
            (loss / self.settings.step_words).backward()  # type: ignore[no-untyped-call]
            losses += loss.item()
            pending += batch.tags.numel()
            if pending >= self.settings.step_words or done + 1 == len(batches):
                self._step((round + done / len(batches)) / self.settings.rounds)
                pending = 0
        return losses

    def _with_gaps(self, batch: Batch) -> Batch:
        """Hides some features at random, and all or some of the given ones from most sentences."""
        is_shown = torch.rand(batch.rows.shape) >= self.settings.feature_dropout
        count = len(batch.sources)
        is_given = (torch.rand(count, 1) < self.settings.given_share) & (
            torch.rand(count, 3) < 0.85
        )
        columns = torch.arange(batch.given_rows.shape[-1]).clamp(max=2)
        return batch._replace(
            rows=batch.rows * is_shown, given_rows=batch.given_rows * is_given[:, columns]
        )

    def _scores(self, batch: Batch) -> Scores:
        embedded = self.network.embed(batch.rows, batch.given_rows)
        with torch.autocast("cpu", torch.bfloat16, self.use_bfloat16):
            scores: Scores = self.network(embedded, batch.sources, batch.distances)
        return scores

    def _tag_parts(self, batch: Batch, scores: Scores) -> list[tuple[Tensor, Tensor]]:
        right = self.factors[batch.tags.clamp(min=0)].masked_fill(
            batch.tags[..., None] < 0, IGNORED
        )
        parts = scores.tags.split(self.vocabulary.factors.sizes, -1)  # type: ignore[no-untyped-call]
        return list(zip(parts, right.unbind(-1), strict=True))

    def _relation_scores(self, scores: Scores, scheme: int, heads: Tensor) -> Tensor:
        parser = self.network.parsers[scheme]
        assert isinstance(parser, Parser)
        return parser.relations(scores.roles[scheme].float(), heads.clamp(min=0))

    def _loss(self, batch: Batch) -> Tensor:
        scores = self._scores(batch)
        losses = [0.5 * _cross_entropy(*part) for part in self._tag_parts(batch, scores)]
        for scheme, arcs in enumerate(scores.arcs):
            heads, weight = batch.heads[..., scheme], OTHER_SCHEME_WEIGHT if scheme else 1.0
            relations = self._relation_scores(scores, scheme, heads)
            losses.append(weight * _cross_entropy(arcs, heads.T))
            losses.append(weight * _cross_entropy(relations, batch.relations[..., scheme]))
        if scores.arcs:
            losses += [
                DRAFT_WEIGHT * _cross_entropy(d, batch.heads[..., 0].T) for d in scores.drafts
            ]
        return torch.stack(losses).sum()

    def _step(self, progress: float) -> None:
        self.steps_done += 1
        share = min(max(self.steps_done / WARM_UP_STEPS, progress / 0.1), 1.0, (1 - progress) / 0.7)
        for optimiser, scale in zip(self.optimisers, (1.0, 1.0, 3.0), strict=True):
            optimiser.param_groups[0]["lr"] = self.settings.learning_rate * scale * share
            optimiser.step()
            optimiser.zero_grad()

    def _save(self) -> None:
        state = {
            "rounds": self.rounds_done,
            "steps": self.steps_done,
            "network": self.network.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self.optimisers],
        }
        with replacing(self.checkpoint) as part:
            torch.save(state, part)

    @torch.no_grad()
    def accuracy(self, data: Encoded) -> dict[str, float]:
        """A quick look at progress, with each head and each part of a tag chosen on its own."""
        self.network.eval()
        hits: dict[str, list[Tensor]] = {"UPOS": [], "tags": [], "UAS": [], "LAS": []}
        for sentences in by_length(data, np.arange(len(data.lengths)), self.settings.batch_words):
            batch = make_batch(data, sentences)
            scores = self._scores(batch._replace(given_rows=batch.given_rows * 0))
            parts = [part.argmax(-1) == right for part, right in self._tag_parts(batch, scores)]
            hits["UPOS"].append(parts[0].flatten())
            hits["tags"].append(torch.stack(parts).all(0).flatten())
            if scores.arcs:
                heads, is_parsed = scores.arcs[0].argmax(-1).T, batch.heads[..., 0] >= 0
                relations = self._relation_scores(scores, 0, heads).argmax(-1)
                is_attached = heads == batch.heads[..., 0]
                hits["UAS"].append(is_attached[is_parsed])
                hits["LAS"].append(
                    (is_attached & (relations == batch.relations[..., 0]))[is_parsed]
                )
        return {name: torch.cat(each).float().mean().item() for name, each in hits.items() if each}
