"""Layers whose int8 result does not depend on what else is in the batch.

onnxruntime scales activations by the range that it finds in each batch. These layers clamp their
input, and add two columns that always hold the two limits, so that the range never changes.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn

# Far enough into a sigmoid or tanh for it to give 1.
_SATURATED = 20.0


class Anchored(nn.Module):
    def __init__(self, layer: nn.Linear | nn.LSTM, limits: Tensor) -> None:
        super().__init__()
        self.limits = limits
        self.layer = _wider_linear(layer) if isinstance(layer, nn.Linear) else _wider_lstm(layer)

    def forward(self, states: Tensor) -> Tensor | tuple[Tensor, None]:
        anchors = self.limits.expand(states.shape[0], states.shape[1], 2)
        states = torch.cat([states.clamp(*self.limits.tolist()), anchors], -1)
        if isinstance(self.layer, nn.Linear):
            return self.layer(states)  # type: ignore[no-any-return]
        size = self.layer.hidden_size
        both = self.layer(states)[0]
        return torch.cat([both[..., : size - 2], both[..., size : 2 * size - 2]], -1), None


def _wider_linear(layer: nn.Linear) -> nn.Linear:
    wider = nn.Linear(layer.in_features + 2, layer.out_features)
    wider.load_state_dict({"weight": nn.functional.pad(layer.weight, (0, 2)), "bias": layer.bias})
    return wider


def _wider_lstm(layer: nn.LSTM) -> nn.LSTM:
    """The hidden state is scaled at each step too, so two more cells stay at its extremes."""
    wider = nn.LSTM(layer.input_size + 2, layer.hidden_size + 2, bidirectional=True)
    weights = {}
    for name, value in layer.named_parameters():
        gates = value.view(4, layer.hidden_size, -1)
        gates = nn.functional.pad(gates, (0, 2 if name.startswith("weight") else 0, 0, 2))
        if name.startswith("bias_ih"):
            gates[:, -2:] = _SATURATED
            gates[2, -1] = -_SATURATED
        weights[name] = gates.flatten(0, 1).squeeze(-1)
    wider.load_state_dict(weights)
    return wider


@torch.no_grad()
def anchor(network: nn.Module, run_sample: Callable[[], object]) -> None:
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
        limits = torch.stack(ranges).median(0).values
        network.set_submodule(name, Anchored(layers[name], limits))
