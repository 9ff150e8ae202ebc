"""The network in PyTorch, begun from ResNet-18's ImageNet weights, and its export to numpy."""

from functools import partial
from typing import Any

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.torch import load_file
from torch import Tensor, nn

from talking_stones.sight.network import BLOCKS, PARTS

Arrays = dict[str, NDArray[Any]]

PRETRAINED = "timm/resnet18.a1_in1k"
FEATURES = 1024
_INK = -3.0  # Dark strokes, about as strong as the contrast in the photographs that it knows.


class Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int, size: int, stride: int = 1) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs)
        self._set(self.convolution.weight.data)

    def forward(self, maps: Tensor) -> Any:
        return self.norm(self.convolution(maps))

    def inherit(self, pretrained: dict[str, Tensor], convolution: str, norm: str) -> None:
        weights = pretrained[f"{convolution}.weight"]
        self._set(weights.sum(1, keepdim=True) if self.convolution.in_channels == 1 else weights)
        self.norm.load_state_dict({k: pretrained[f"{norm}.{k}"] for k in self.norm.state_dict()})

    def take_up(self, weights: Tensor, bias: Tensor, maps: Tensor) -> None:
        """Undo the folding of the norm, with `maps` as a sample of what the layer is given."""
        sizes = weights.flatten(1).norm(dim=1).clamp(1e-9)
        self.convolution.weight.copy_(weights / sizes[:, None, None, None])
        variance, mean = torch.var_mean(self.convolution(maps), (0, 2, 3))
        gain = sizes * (variance + self.norm.eps).sqrt()
        state = {"running_mean": mean, "running_var": variance, "weight": gain}
        self.norm.load_state_dict(state | {"bias": bias + sizes * mean}, strict=False)

    def _set(self, weights: Tensor) -> None:
        # The norm hides a layer's size, so one size for all lets one learning rate suit them all.
        self.convolution.weight.data = weights / weights.flatten(1).norm(dim=1).mean()


class Block(nn.Module):
    def __init__(self, inputs: int, stride: int) -> None:
        super().__init__()
        self.first = Layer(inputs, inputs * stride, 3, stride)
        self.second = Layer(inputs * stride, inputs * stride, 3)
        self.shortcut = Layer(inputs, inputs * stride, 1, stride) if stride > 1 else nn.Identity()

    def forward(self, maps: Tensor) -> Any:
        return (self.second(self.first(maps).relu_()) + self.shortcut(maps)).relu_()


class Model(nn.Module):
    """The same network as `talking_stones.sight.network`."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        pretrained = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        self.stem = Layer(1, 64, 7, 2).requires_grad_(False)
        self.stem.inherit(pretrained, "conv1", "bn1")
        self.blocks, width = nn.ModuleDict(), 64
        for name, stride in BLOCKS:
            self.blocks[name] = block = Block(width, stride)
            theirs = f"layer{name[0]}.{'ab'.index(name[1])}"
            block.first.inherit(pretrained, f"{theirs}.conv1", f"{theirs}.bn1")
            block.second.inherit(pretrained, f"{theirs}.conv2", f"{theirs}.bn2")
            if isinstance(block.shortcut, Layer):
                down = f"{theirs}.downsample"
                block.shortcut.inherit(pretrained, f"{down}.0", f"{down}.1")
            width *= stride
        self.features = Layer(width, FEATURES, 1)
        self.norm = nn.BatchNorm1d(FEATURES)
        self.dropout = nn.Dropout(0.2)
        self.classes = nn.Linear(FEATURES, classes)
        self.classes.weight.data *= 0.1

    def forward(self, images: Tensor) -> Any:
        return self.classes(self.dropout(self.norm(self.describe(images))))

    def describe(self, images: Tensor) -> Any:
        maps = (images[:, None] * _INK).contiguous(memory_format=torch.channels_last)
        maps = nn.functional.max_pool2d(self.stem(maps), 3, 2, 1).relu_()
        for block in self.blocks.values():
            maps = block(maps)
        return self.features(maps).relu_().mean((2, 3))

    @torch.no_grad()
    def take_up(self, arrays: Arrays, classes: list[str], images: Tensor) -> None:
        """Go on from exported weights. `images` has a few examples of each class, a row each."""

        def restore(name: str, layer: Layer, given: tuple[Tensor]) -> None:
            weights, bias = _exact(arrays, name.removeprefix("blocks."))
            layer.take_up(weights / (_INK if layer is self.stem else 1), bias, *given)

        self.eval()
        layers = [pair for pair in self.named_modules() if isinstance(pair[1], Layer)]
        hooks = [layer.register_forward_pre_hook(partial(restore, name)) for name, layer in layers]
        self.describe(images[:, 0])
        for hook in hooks:
            hook.remove()
        features = torch.stack([self.describe(row) for row in images])
        variance, mean = torch.var_mean(features, (0, 1))
        self.norm.load_state_dict({"running_mean": mean, "running_var": variance}, strict=False)
        weights, bias = _exact(arrays, "classes")
        weights, bias = weights.flatten(1), bias + weights.flatten(1) @ mean
        weights = weights * (variance + self.norm.eps).sqrt()
        # A class that the weights lack begins as a likeness of its examples.
        likeness = nn.functional.normalize(self.norm(features.mean(1)))
        self.classes.weight.copy_(likeness * weights.norm(dim=1).mean() / 3 + weights.mean(0))
        self.classes.bias.fill_(bias.mean() - 1)
        for row, name in enumerate(_class_names(arrays)):
            if name in classes:
                place = classes.index(name)
                self.classes.weight[place], self.classes.bias[place] = weights[row], bias[row]
        for name in ("1a", "1b"):  # They have little more to learn, and cost a third of the time.
            self.blocks[name].requires_grad_(False)
        self.train()

    @torch.no_grad()
    def arrays(self) -> Arrays:
        """With each norm folded into its layer, and the weights in 8 bits."""
        arrays: Arrays = {}
        for name, layer in self.named_modules():
            if isinstance(layer, Layer):
                gain, bias = _folded(layer.norm)
                weights = layer.convolution.weight * gain[:, None, None, None]
                weights *= _INK if layer is self.stem else 1
                arrays |= _quantised(name.removeprefix("blocks."), weights, bias)
        gain, shift = _folded(self.norm)
        weights = (self.classes.weight * gain)[..., None, None]
        return arrays | _quantised("classes", weights, self.classes(shift))


def _folded(norm: Any) -> tuple[Tensor, Tensor]:
    gain = norm.weight / (norm.running_var + norm.eps).sqrt()
    return gain, norm.bias - gain * norm.running_mean


def _exact(arrays: Arrays, name: str) -> tuple[Tensor, Tensor]:
    weights, scale, bias = (torch.tensor(arrays[f"{name}.{part}"]) for part in PARTS)
    return (weights * scale).permute(3, 2, 0, 1), bias


def averaged(new: Arrays, old: Arrays) -> Arrays:
    """Weights halfway between two of one descent see better than either does."""
    mean = dict(new)
    names, earlier = _class_names(new), _class_names(old)
    for layer in {name.rpartition(".")[0] for name in new} - {""}:
        (weights, bias), (old_weights, old_bias) = _exact(new, layer), _exact(old, layer)
        ours = theirs = list(range(len(bias)))
        if layer == "classes":
            ours = [row for row, name in enumerate(names) if name in earlier]
            theirs = [earlier.index(names[row]) for row in ours]
        weights[ours] = (weights[ours] + old_weights[theirs]) / 2
        bias[ours] = (bias[ours] + old_bias[theirs]) / 2
        mean |= _quantised(layer, weights, bias)
    return mean


def _class_names(arrays: Arrays) -> list[str]:
    return [*arrays["motifs"], *arrays.get("drawn", ()), ""]


def _quantised(name: str, weights: Tensor, bias: Tensor) -> Arrays:
    exact = np.ascontiguousarray(weights.permute(2, 3, 1, 0).numpy())
    scale = np.abs(exact).max(axis=(0, 1, 2)).clip(1e-12) / 127
    parts = (np.round(exact / scale).astype(np.int8), scale, bias.numpy())
    return {f"{name}.{part}": array for part, array in zip(PARTS, parts, strict=True)}
