"""What every model's training shares: the device, the seed, the batches and the descent."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
import torch
from torch import Tensor

from lextui.arrays import Ints

Progress: TypeAlias = Callable[[Sequence[Any], str], Iterable[Any]]
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def silent(steps: Sequence[Any], _title: str) -> Iterable[Any]:
    return steps


def seeded(seed: int) -> np.random.Generator:
    torch.manual_seed(seed)
    # Weights that decay towards zero would otherwise slow the processor tenfold.
    torch.set_flush_denormal(True)
    return np.random.default_rng(seed)


def tensor(array: Any) -> Tensor:
    return torch.as_tensor(array, device=DEVICE)


def shuffled_batches(depth: Ints, size: int, rng: np.random.Generator) -> list[Ints]:
    """One epoch, in which the cases of a batch have equally many visits."""
    alike = [rng.permutation(np.flatnonzero(depth == visits)) for visits in np.unique(depth)]
    batches = [
        batch for cases in alike for batch in np.array_split(cases, max(1, len(cases) // size))
    ]
    return [batches[place] for place in rng.permutation(len(batches))]


def descend(
    loss: Callable[[Any], Tensor],
    decays: Sequence[tuple[Sequence[Tensor], float]],
    rate: float,
    batches: Iterable[Any],
    steps: int,
) -> None:
    """AdamW, at a rate that rises over the first twentieth of the steps and then falls to nothing."""
    groups = [{"params": list(parameters), "weight_decay": decay} for parameters, decay in decays]
    optimiser = torch.optim.AdamW(groups, rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(20 * (step + 1) / steps, 1 - step / steps)
    )
    for batch in batches:
        optimiser.zero_grad()
        torch.autograd.backward(loss(batch))
        torch.nn.utils.clip_grad_norm_(
            [parameter for parameters, _ in decays for parameter in parameters], 1.0
        )
        optimiser.step()
        schedule.step()
