"""The network, how it learns, and its export for OpenCV."""

import warnings

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from sudoku_gui.vision.cells import SIDE
from sudoku_gui.vision.digits import CLASSES, TURNED
from training.examples import Examples
from training.muon import Muon

_SMOOTHING = 0.01  # keeps the network from certainty, so that its doubts mean something
_RIPPLE = 0.045  # at most; bends strokes as another hand might
_TURNED_SHARE = 0.07
_LEGIBLE_UPSIDE_DOWN = (1, 6, 8, 9)


def build():
    def layer(inputs, outputs, stride, size=3):
        convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
        return convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)

    return nn.Sequential(
        *layer(1, 24, stride=2, size=5),
        *layer(24, 48, stride=2),
        *layer(48, 48, stride=1),
        *layer(48, 80, stride=2),
        *layer(80, 80, stride=1),
        *layer(80, 80, stride=1),
        *layer(80, 128, stride=2),
        nn.Flatten(),
        nn.Dropout(0.15),
        nn.Linear(128 * 3 * 3, CLASSES),
    ).to(memory_format=torch.channels_last)


def train(network, sources, steps, rng):
    """``sources`` pairs each set of examples with how many of them go into a batch."""
    filters = [weights for weights in network.parameters() if weights.ndim == 4]
    others = [weights for weights in network.parameters() if weights.ndim != 4]
    optimisers = Muon(filters, lr=0.016), torch.optim.AdamW(others, 3e-3, weight_decay=0.05)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min((step + 1) / 50, 1 - step / steps))
        for each in optimisers
    ]
    losses = []
    for step in range(1, steps + 1):
        batch = Examples.joined(
            examples.take(rng.integers(len(examples.ink), size=count))
            for examples, count in sources
        )
        ink, right = _with_some_turned(batch, rng)
        logs = network(_jostled(ink)).log_softmax(1)
        # Where print and handwriting are both right, their probabilities add up.
        loss = -logs.masked_fill(~right, -torch.inf).logsumexp(1).mean() - _SMOOTHING * logs.mean()
        network.zero_grad()
        loss.backward()
        for each in (*optimisers, *schedules):
            each.step()
        losses.append(loss.item())
        if step % 250 == 0:
            print(f"step {step} of {steps}: loss {np.mean(losses[-250:]):.3f}", flush=True)


def export(network, path):
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            nn.Sequential(network, nn.Softmax(1)).eval(),
            (torch.zeros(81, 1, SIDE, SIDE),),
            path,
            input_names=["ink"],
            output_names=["probabilities"],
            dynamo=False,
        )


def _with_some_turned(batch, rng):
    right = batch.right_classes()
    for at in np.flatnonzero(rng.random(len(right)) < _TURNED_SHARE):
        digit = batch.digits[at]
        quarters = rng.choice([1, 3] if digit in _LEGIBLE_UPSIDE_DOWN else [1, 2, 3])
        batch.ink[at] = np.rot90(batch.ink[at], quarters).copy()
        if digit:
            right[at] = np.arange(CLASSES) == TURNED
    return torch.from_numpy(batch.ink)[:, None], torch.from_numpy(right)


def _jostled(ink):
    count = len(ink)
    spread = torch.tensor([[0.07, 0.06, 0.05], [0.04, 0.05, 0.05]])
    affine = torch.eye(2, 3) + torch.randn(count, 2, 3) * spread
    places = functional.affine_grid(affine, ink.shape, align_corners=False)
    ripples = torch.randn(count, 2, 6, 6) * torch.rand(count, 1, 1, 1) * _RIPPLE
    places += functional.interpolate(ripples, SIDE, mode="bilinear").permute(0, 2, 3, 1)
    moved = functional.grid_sample(ink, places, "bicubic", align_corners=False)
    # Bending the grey scale makes strokes bolder or thinner.
    bend = torch.empty(count, 1, 1, 1).uniform_(-0.5, 0.7)
    gain = torch.empty(count, 1, 1, 1).uniform_(0.85, 1.3)
    return ((moved + bend * moved * (1 - moved)) * gain).clamp(0, 1)
