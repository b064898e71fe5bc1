"""What a run depends on, besides its network."""

from dataclasses import dataclass

from lextui.errors import LextuiError, unknown

MODELS = ("spreading", "shortest-path")
TICKS = 50


@dataclass(frozen=True)
class Settings:
    model: str = "spreading"
    retention: float = 0.8
    mu: float = 0.3
    start: str | None = None
    """By default, the word that children learn first."""
    seed: int = 1

    def __post_init__(self) -> None:
        if self.model not in MODELS:
            raise unknown("model", self.model, MODELS)
        for name in ("retention", "mu"):
            if not 0 <= getattr(self, name) <= 1:
                raise LextuiError(f"{name} is {getattr(self, name)}.", "Give a number from 0 to 1.")
        if self.seed < 0:
            raise LextuiError(f"The seed is {self.seed}.", "Give a whole number, 0 or more.")
