"""Keller Jordan's Muon optimiser, for convolutions that batch normalisation follows.

PyTorch's own takes only matrices, and works in bfloat16, which most processors must emulate.
"""

import torch

_MOMENTUM = 0.9
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


class Muon(torch.optim.Optimizer):
    def __init__(self, filters, lr):
        super().__init__(filters, {"lr": lr})

    @torch.no_grad()
    def step(self):
        (group,) = self.param_groups
        for weights in group["params"]:
            velocity = self.state[weights].setdefault("velocity", torch.zeros_like(weights))
            velocity.mul_(_MOMENTUM).add_(weights.grad)
            direction = weights.grad.add(velocity, alpha=_MOMENTUM).flatten(1)
            # Filters of a fixed length need no decay, and make the rate an angle.
            weights.mul_(len(weights) ** 0.5 / weights.norm())
            weights.sub_(_orthogonalised(direction).view(weights.shape), alpha=group["lr"])


def _orthogonalised(matrix):
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = a * matrix + (b * gram + c * gram @ gram) @ matrix
    return matrix
