"""The network: summed embeddings, residual BiLSTMs, and heads for tags and trees.

Tensors run word first, then sentence. The sentences of a batch are all of one length.
"""

from collections.abc import Sequence

import attrs
import torch
from torch import Tensor, nn
from torch.nn import functional

from aegean.onnx.features import GROUPS
from aegean.onnx.prediction import DISTANCES
from aegean.train.settings import Shape


class ArcScorer(nn.Module):
    """Scores for each sentence, word and head: by content, and by the distance a word prefers."""

    def __init__(self, width: int, size: int) -> None:
        super().__init__()
        self.dependent = nn.Linear(width, size)
        self.head = nn.Linear(width, size)
        self.distance = nn.Linear(width, 2 * len(DISTANCES) + 1)
        self.scale = size**-0.5

    def forward(self, states: Tensor, distances: Tensor) -> Tensor:
        dependents = self.dependent(states).transpose(0, 1) * self.scale
        scores = dependents @ self.head(states).permute(1, 2, 0)
        preferences = self.distance(states).transpose(0, 1)
        return scores.float() + preferences.float().gather(2, distances.expand_as(scores))  # type: ignore[no-any-return]


class DraftTree(nn.Module):
    """Guesses a tree half way up, and tells each word about its likely head and dependents."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.arcs = ArcScorer(width, width // 6)
        self.message = nn.Linear(width, width // 2)
        self.merge = nn.Linear(width // 2, width)

    def forward(self, states: Tensor, distances: Tensor) -> tuple[Tensor, Tensor]:
        normal = self.norm(states)
        scores = self.arcs(normal, distances)
        likely = scores.softmax(-1)
        to_dependents, to_head = self.message(normal).transpose(0, 1).chunk(2, -1)
        heard = torch.cat([likely @ to_dependents, likely.transpose(1, 2) @ to_head], -1)
        return self.merge(heard.transpose(0, 1)), scores


class Parser(nn.Module):
    """Arcs and relations in one scheme."""

    def __init__(self, shape: Shape, relations: int) -> None:
        super().__init__()
        self.arcs = ArcScorer(shape.width, shape.arc)
        self.roles = nn.Linear(shape.width, 2 * shape.label)
        self.relation = nn.Linear(shape.label, relations)

    def relations(self, roles: Tensor, heads: Tensor) -> Tensor:
        """Scores for the relation of each word to a head that has been chosen for it."""
        as_dependent, as_head = roles.chunk(2, -1)
        of_head = as_head.gather(0, heads[..., None].expand_as(as_head))
        return self.relation((as_dependent + of_head).relu())  # type: ignore[no-any-return]


@attrs.frozen
class Scores:
    tags: Tensor
    arcs: list[Tensor]
    roles: list[Tensor]
    drafts: list[Tensor]


class Network(nn.Module):
    def __init__(
        self, shape: Shape, features: int, sources: int, tag_values: int, relations: Sequence[int]
    ) -> None:
        super().__init__()
        width = shape.width
        self.dropout = shape.dropout
        self.embedding = nn.Embedding(features, shape.embedding, padding_idx=0, sparse=True)
        self.source = nn.Embedding(sources, width)
        self.entry = nn.Linear((GROUPS + 1) * shape.embedding, width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(shape.layers + 1))
        self.layers = nn.ModuleList(
            nn.LSTM(width, width // 2, bidirectional=True) for _ in range(shape.layers)
        )
        self.drafts = nn.ModuleList(DraftTree(width) for _ in range(shape.layers // 2))
        self.widen = nn.Linear(width, width)
        self.narrow = nn.Linear(width, width)
        self.last_norm = nn.LayerNorm(width)
        self.tagger = nn.Linear(width, tag_values)
        self.parsers = nn.ModuleList(Parser(shape, count) for count in relations)
        with torch.no_grad():
            self.embedding.weight *= 0.1
            self.source.weight *= 0.02

    def embed(self, rows: Tensor, given_rows: Tensor) -> Tensor:
        # Only the rows in use get a gradient, and each gets one.
        used, places = torch.cat([rows, given_rows], -1).unique(return_inverse=True)  # type: ignore[no-untyped-call]
        table = self.embedding(used)
        own, given = places.split([rows.shape[-1], given_rows.shape[-1]], -1)
        bags = [own.reshape(-1, rows.shape[-1] // GROUPS), given.flatten(0, 1)]
        sums = [functional.embedding_bag(bag, table, mode="sum") for bag in bags]
        return torch.cat([each.view(*rows.shape[:2], -1) for each in sums], -1)

    def _drop(self, states: Tensor) -> Tensor:
        """One mask serves a whole sentence, since drawing random numbers is slow on a CPU."""
        if not self.training:
            return states
        return states * functional.dropout(torch.ones_like(states[:1]), self.dropout)

    def forward(self, embedded: Tensor, sources: Tensor, distances: Tensor) -> Scores:
        states = self.entry(self._drop(embedded)) + self.source(sources)
        drafts = []
        first_draft = len(self.layers) - len(self.drafts)
        for depth, layer in enumerate(self.layers):
            if depth >= first_draft:
                news, draft = self.drafts[depth - first_draft](states, distances)
                states = states + self._drop(news)
                drafts.append(draft)
            states = states + self._drop(layer(self.norms[depth](states))[0])
        states = states + self.narrow(self.widen(self.norms[-1](states)).relu())
        states = self._drop(self.last_norm(states))
        parsers = [parser for parser in self.parsers if isinstance(parser, Parser)]
        return Scores(
            tags=self.tagger(states),
            arcs=[parser.arcs(states, distances) for parser in parsers],
            roles=[parser.roles(states) for parser in parsers],
            drafts=drafts,
        )
