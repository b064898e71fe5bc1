"""What a run depends on, besides its network."""

from dataclasses import asdict, dataclass, field, replace

from lextui.errors import LextuiError, unknown

SPREADING = "spreading"
SHORTEST_PATH = "shortest-path"
ATTACHMENT = "preferential-attachment"
ACQUISITION = "preferential-acquisition"
LURE = "lure-of-associates"
MODELS = (SPREADING, SHORTEST_PATH, ATTACHMENT, ACQUISITION, LURE)
# Activation spreads for so many ticks from each word learned.
TICKS = 50
TIES = ("random", "form")
# The weight that the explorer's one key gives the input.
USUAL_INPUT = 0.7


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
class Choosing:
    """What decides the next word, besides the paper's α and δ. The defaults add nothing."""

    input: float = 0.0
    """The weight of the input ε against the paper's rule."""
    predictor: str | None = None
    """The column of the words that gives ε. By default it is what children hear."""
    ties: str = "random"
    """Among words that tie, one is drawn, or with `form` the first on the form or in the file."""


@dataclass(frozen=True)
class Settings:
    """The choices that make one run. A value out of range raises a `LextuiError`."""

    model: str = SPREADING
    retention: float = 0.8
    """The share of its activation that a word keeps at each tick."""
    mu: float = 0.3
    """The weight of exploration δ against structure α."""
    start: str | None = None
    """By default, the word that children learn first."""
    seed: int = 1
    flow: Flow = field(default_factory=Flow)
    choosing: Choosing = field(default_factory=Choosing)

    def __post_init__(self) -> None:
        if self.model not in MODELS:
            raise unknown("model", self.model, MODELS)
        if self.choosing.ties not in TIES:
            raise unknown("rule for ties", self.choosing.ties, TIES)
        shares = {
            "input": self.choosing.input,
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

    def with_input(self, weight: float) -> "Settings":
        """The same, with this weight on the input."""
        return replace(self, choosing=replace(self.choosing, input=weight))

    def arguments(self, *without: str) -> list[str]:
        """The command-line options that give these settings, but for those named."""
        retention = self.retention if self.model == SPREADING else None
        values = {
            "model": self.model,
            "retention": retention,
            "mu": self.mu,
            "start": self.start,
            "seed": self.seed,
        }
        usual = asdict(Flow()) | asdict(Choosing())
        for name, value in (asdict(self.flow) | asdict(self.choosing)).items():
            if value != usual[name]:
                values[name.replace("_", "-")] = value
        arguments = []
        for name, value in values.items():
            if value is None or name in without:
                continue
            arguments.append(f"--{name}")
            if value is not True:
                arguments.append(str(value))
        return arguments
