"""What a run depends on, besides its network."""

from dataclasses import asdict, dataclass, field

from lextui.errors import LextuiError, unknown

SPREADING, SHORTEST_PATH = "spreading", "shortest-path"
MODELS = (
    SPREADING,
    SHORTEST_PATH,
    "preferential-attachment",
    "preferential-acquisition",
    "lure-of-associates",
)
TICKS = 50


@dataclass(frozen=True)
class Flow:
    """How activation moves, apart from retention. The defaults are the paper's."""

    weighted: bool = False
    directed: bool = False
    decay: float = 0.0
    """The share of all activation that is lost at each tick."""
    suppress: float = 0.0
    """Activation below this is set to nothing."""
    layers_apart: bool = False


@dataclass(frozen=True)
class Settings:
    model: str = SPREADING
    retention: float = 0.8
    mu: float = 0.3
    start: str | None = None
    """By default, the word that children learn first."""
    seed: int = 1
    flow: Flow = field(default_factory=Flow)

    def __post_init__(self) -> None:
        if self.model not in MODELS:
            raise unknown("model", self.model, MODELS)
        shares = {
            "retention": self.retention,
            "mu": self.mu,
            "decay": self.flow.decay,
            "suppress": self.flow.suppress,
        }
        for name, share in shares.items():
            if not 0 <= share <= 1:
                raise LextuiError(f"{name} is {share}.", "Give a number from 0 to 1.")
        if self.seed < 0:
            raise LextuiError(f"The seed is {self.seed}.", "Give a whole number, 0 or more.")

    def arguments(self, *without: str) -> list[str]:
        """The command-line options that give these settings."""
        values = {
            "model": self.model,
            "retention": self.retention if self.model == SPREADING else None,
        }
        values |= {"mu": self.mu, "start": self.start, "seed": self.seed}
        values |= {
            name.replace("_", "-"): value or None for name, value in asdict(self.flow).items()
        }
        given = {
            name: value
            for name, value in values.items()
            if value is not None and name not in without
        }
        return [
            part
            for name, value in given.items()
            for part in [f"--{name}", str(value)][: 1 if value is True else 2]
        ]
