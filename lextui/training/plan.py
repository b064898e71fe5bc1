"""The settings of a training run."""

from dataclasses import dataclass, field

from lextui.training.loop import Progress, silent


@dataclass(frozen=True)
class EncoderRecipe:
    """The size of the graph encoder, and how it is trained."""

    width: int = 192
    dropout: float = 0.2
    hidden_share: float = 0.25
    epochs: int = 30
    fewest_steps: int = 500
    batch: int = 128
    rate: float = 3e-3
    decay: float = 1.0
    learned_layer_decay: float = 6.0


@dataclass(frozen=True)
class TemporalRecipe:
    """The size of the temporal network, and how it is trained."""

    width: int = 16
    epochs: int = 12
    batch: int = 32
    words: int = 340
    """How many words, drawn at random, each step learns from."""
    rate: float = 5e-3
    decay: float = 0.05
    identity_decay: float = 0.5
    dropout: float = 0.4
    reach: int = 4
    """A visit is paired with this many later ones."""
    # The shares of cases that are shown as another lab might have recorded them.
    without_history: float = 0.15
    without_understanding: float = 0.15
    with_fewer_words: float = 0.1


@dataclass(frozen=True)
class PaperRecipe:
    """The size of the second paper's models, and how they are trained."""

    width: int = 8
    batch: int = 32
    rate: float = 0.008
    feedforward_rate: float = 1e-3
    most_epochs: int = 40
    patience: int = 3


@dataclass(frozen=True)
class Plan:
    """All that a training run depends on, apart from the children."""

    source: str
    """Where the children come from, for the manifest."""
    seed: int = 0
    encoder: EncoderRecipe = field(default_factory=EncoderRecipe)
    temporal: TemporalRecipe = field(default_factory=TemporalRecipe)
    paper: PaperRecipe = field(default_factory=PaperRecipe)
    folds: int = 5
    fixed_layers: bool = True
    progress: Progress = silent
