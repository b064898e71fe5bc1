"""What every model's training shares: the device, the seed, the batches and the descent."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
import torch
from torch import Tensor

from lextui.arrays import Ints

Progress: TypeAlias = Callable[[Sequence[Any], str], Iterable[Any]]
Decays: TypeAlias = Sequence[tuple[Sequence[Tensor], float]]
"""Groups of parameters, each with its weight decay."""

# The rate rises over one part in this many of the steps.
WARM_UP_PARTS = 20
LARGEST_GRADIENT = 1.0
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def silent(steps: Sequence[Any], _title: str) -> Iterable[Any]:
    """A `Progress` that shows nothing."""
    return steps


def seeded(seed: int) -> np.random.Generator:
    """A generator from the seed, with torch's own seeded too."""
    torch.manual_seed(seed)
    # Weights that decay towards zero would otherwise slow the processor tenfold.
    torch.set_flush_denormal(True)
    # The batches are small, so more threads gain nothing, and their number would change the result.
    torch.set_num_threads(1)
    return np.random.default_rng(seed)


def tensor(array: Any) -> Tensor:
    """The array on the training device."""
    return torch.as_tensor(array, device=DEVICE)


def tensors(arrays: dict[str, Any]) -> dict[str, Tensor]:
    """A model's inputs on the training device."""
    return {name: tensor(array) for name, array in arrays.items()}


def all_but(parameters: Iterable[Tensor], left_out: Sequence[Tensor]) -> list[Tensor]:
    """The other parameters. `in` would compare tensors by value."""
    return [one for one in parameters if all(one is not other for other in left_out)]


def shuffled_batches(depth: Ints, size: int, rng: np.random.Generator) -> list[Ints]:
    """One epoch, in which the cases of a batch have equally many visits."""
    batches = []
    for visits in np.unique(depth):
        alike = rng.permutation(np.flatnonzero(depth == visits))
        batches += np.array_split(alike, max(1, len(alike) // size))
    return [batches[place] for place in rng.permutation(len(batches))]


def descend(
    loss: Callable[[Any], Tensor],
    decays: Decays,
    rate: float,
    batches: Iterable[Any],
    steps: int,
) -> None:
    """AdamW, at a rate that rises at first and then falls to nothing."""

    def share_of_rate(step: int) -> float:
        return min(WARM_UP_PARTS * (step + 1) / steps, 1 - step / steps)

    groups = [{"params": list(group), "weight_decay": decay} for group, decay in decays]
    parameters = [parameter for group, _ in decays for parameter in group]
    optimiser = torch.optim.AdamW(groups, rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, share_of_rate)
    for batch in batches:
        optimiser.zero_grad()
        torch.autograd.backward(loss(batch))
        torch.nn.utils.clip_grad_norm_(parameters, LARGEST_GRADIENT)
        optimiser.step()
        schedule.step()
