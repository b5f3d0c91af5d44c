"""Layers with int8 weights, whose results do not depend on what else is in the batch.

onnxruntime's own quantiser scales activations by the range that it finds in each batch. These
layers fix the range beforehand. They exist to be exported: in torch they give only the shapes.
"""

from collections.abc import Callable, Mapping
from typing import Any

import torch
from torch import Tensor, nn

# Weights of the full eight bits overflow on processors without VNNI.
_LARGEST_WEIGHT = 63
# Far enough into a sigmoid or tanh for it to give 1.
_SATURATED = 20.0
# torch orders an LSTM's gates input, forget, cell, output; ONNX has input, output, forget, cell.
_TO_ONNX, _FROM_ONNX = [0, 3, 1, 2], [0, 2, 3, 1]
_DIRECTIONS = ("l0", "l0_reverse")


def quantised(weights: Tensor, axis: int, largest: int = _LARGEST_WEIGHT) -> tuple[Tensor, Tensor]:
    """Whole numbers, and a scale for each of their runs along `axis`."""
    scales = weights.abs().amax(axis, keepdim=True).clamp(min=1e-9) / largest
    return (weights / scales).round().to(torch.int8), scales.squeeze(axis)


class _MatMul(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, states: Tensor, *weights: Tensor) -> Tensor:
        return states.new_zeros(*states.shape[:2], len(weights[-1]))

    @staticmethod
    def symbolic(graph: Any, states: Any, *weights: Any) -> Any:
        step, zero, matrix, scales, bias = weights
        whole = graph.op("QuantizeLinear", states, step, zero)
        inputs = (whole, matrix, step, scales, zero, _absent(graph), bias)
        result = graph.op("com.microsoft::MatMulIntegerToFloat", *inputs)
        return result.setType(states.type().with_sizes([None, None, *bias.type().sizes()]))


def _absent(graph: Any) -> Any:
    return graph.op("prim::Constant").setType(torch.OptionalType.ofTensor())


class _BiLSTM(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, states: Tensor, size: int, *weights: Tensor) -> Tensor:
        return states.new_zeros(len(states), 2, states.shape[1], size)

    @staticmethod
    def symbolic(graph: Any, states: Any, size: int, *weights: Any) -> Any:
        inward, inward_scales, loop, loop_scales, bias, zeros = weights
        inputs = (
            inward,
            loop,
            bias,
            *[_absent(graph)] * 4,
            inward_scales,
            zeros,
            loop_scales,
            zeros,
        )
        options = {"hidden_size_i": size, "direction_s": "bidirectional"}
        result = graph.op("com.microsoft::DynamicQuantizeLSTM", states, *inputs, **options)
        return result.setType(states.type().with_sizes([None, 2, None, size]))


class Int8Linear(nn.Module):
    def __init__(self, layer: nn.Linear, limits: Tensor) -> None:
        super().__init__()
        step = (limits[1] - limits[0]) / 255
        self.step, self.zero = nn.Buffer(step), nn.Buffer((-limits[0] / step).round().byte())
        self.weights, self.scales = map(nn.Buffer, quantised(layer.weight.T, 0))
        self.bias = layer.bias

    def forward(self, states: Tensor) -> Tensor:
        weights = (self.step, self.zero, self.weights, self.scales, self.bias)
        return _MatMul.apply(states, *weights)  # type: ignore[no-any-return, no-untyped-call]

    @staticmethod
    def restored(stored: Mapping[str, Tensor]) -> dict[str, Tensor]:
        return {"weight": (stored["weights"] * stored["scales"]).T}


class Int8LSTM(nn.Module):
    """The only int8 LSTM that onnxruntime has finds its own ranges, so we give it fixed ones.

    Two more inputs always hold the limits of the others, and two more cells the extremes that a
    hidden state can have reached. No weight reads any of the four.
    """

    def __init__(self, layer: nn.LSTM, limits: Tensor) -> None:
        super().__init__()
        self.limits, self.size = limits, layer.hidden_size + 2

        def gates(name: str) -> Tensor:
            both = torch.stack([getattr(layer, f"{name}_{way}") for way in _DIRECTIONS])
            by_gate = both.view(2, 4, layer.hidden_size, -1)[:, _TO_ONNX]
            return nn.functional.pad(by_gate, (0, 2 * name.startswith("weight"), 0, 2))

        inward, loop = (gates(name).flatten(1, 2).mT for name in ("weight_ih", "weight_hh"))
        self.inward, self.inward_scales = map(nn.Buffer, quantised(inward, 1))
        self.loop, self.loop_scales = map(nn.Buffer, quantised(loop, 1))
        bias = gates("bias_ih") + gates("bias_hh")
        bias[:, :, -2:] = _SATURATED
        bias[:, 3, -1] = -_SATURATED
        self.bias = nn.Buffer(nn.functional.pad(bias.flatten(1), (0, 4 * self.size)))
        self.zeros = nn.Buffer(torch.zeros(2, 4 * self.size, dtype=torch.int8))

    def forward(self, states: Tensor) -> tuple[Tensor, None]:
        anchors = self.limits.expand(states.shape[0], states.shape[1], 2)
        states = torch.cat([states.clamp(*self.limits.tolist()), anchors], -1)
        weights = (self.inward, self.inward_scales, self.loop, self.loop_scales, self.bias)
        both = _BiLSTM.apply(states, self.size, *weights, self.zeros)  # type: ignore[no-untyped-call]
        return both[..., :-2].transpose(1, 2).flatten(2), None

    @staticmethod
    def restored(stored: Mapping[str, Tensor]) -> dict[str, Tensor]:
        def without_anchors(gates: Tensor) -> Tensor:
            return gates.reshape(2, 4, -1, *gates.shape[2:])[:, _FROM_ONNX, :-2].flatten(1, 2)

        inward, loop = (stored[n] * stored[f"{n}_scales"][:, None] for n in ("inward", "loop"))
        parts = {"weight_ih": inward.mT[..., :-2], "weight_hh": loop.mT[..., :-2]}
        parts["bias_ih"], parts["bias_hh"] = stored["bias"].chunk(2, 1)
        return {
            f"{name}_{way}": weights
            for name, both in parts.items()
            for way, weights in zip(_DIRECTIONS, without_anchors(both), strict=True)
        }


@torch.no_grad()
def to_int8(network: nn.Module, run_sample: Callable[[], object]) -> None:
    """Replaces each layer that `run_sample` uses, with limits from the inputs that it sees."""
    seen: dict[str, list[Tensor]] = {}

    def recorder(name: str) -> Callable[[nn.Module, tuple[Tensor, ...]], None]:
        return lambda _, inputs: seen.setdefault(name, []).append(torch.stack(inputs[0].aminmax()))

    layers = {n: m for n, m in network.named_modules() if isinstance(m, nn.Linear | nn.LSTM)}
    hooks = [layer.register_forward_pre_hook(recorder(name)) for name, layer in layers.items()]
    run_sample()
    for hook in hooks:
        hook.remove()
    for name, ranges in seen.items():
        layer, limits = layers[name], torch.stack(ranges).median(0).values
        is_linear = isinstance(layer, nn.Linear)
        network.set_submodule(name, (Int8Linear if is_linear else Int8LSTM)(layer, limits))  # type: ignore[arg-type]


def from_int8(stored: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """A network's float weights, from the named tensors of its exported graphs."""
    weights = dict(stored)
    for name in stored:
        layer, _, part = name.rpartition(".")
        if kind := {"weights": Int8Linear, "inward": Int8LSTM}.get(part):
            own = {key.removeprefix(f"{layer}."): value for key, value in stored.items()}
            weights |= {f"{layer}.{key}": value for key, value in kind.restored(own).items()}  # type: ignore[attr-defined]
    return weights
