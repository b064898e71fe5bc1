"""The settings of a training run."""

from dataclasses import dataclass

from lextui.training.loop import Progress, silent


@dataclass(frozen=True)
class EncoderRecipe:
    """The size of the graph encoder, and how it is trained."""

    themes: int = 24
    width: int = 24
    neighbours: int = 10
    fixed_layers: bool = True
    hidden_share: float = 0.3
    batch: int = 128
    epochs: int = 10
    fewest_steps: int = 200
    rate: float = 0.02
    curve_penalty: float = 15.0
    loading_penalty: float = 50.0
    link_penalty: float = 50.0
    latent_penalty: float = 1000.0

    def steps_for(self, forms: float) -> int:
        """How many steps to take on so many whole forms."""
        return max(self.fewest_steps, int(self.epochs * forms / self.batch))


@dataclass(frozen=True)
class TemporalRecipe:
    """How the temporal half is trained."""

    steps: int = 600
    """With more, the growth half fits the languages that it sees, and does worse on others."""
    epochs: int = 50
    """How many cases of each child a language's own part sees, within `steps`."""
    lessons_a_step: int = 4
    batch: int = 24
    words: int = 200
    """How many words, drawn at random, each batch learns from."""
    rate: float = 8e-3
    decay: float = 0.05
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
    encoder: EncoderRecipe = EncoderRecipe()
    large_encoder: EncoderRecipe = EncoderRecipe(themes=64, width=128, epochs=15)
    """For English, whose model may be larger than the others."""
    growth: TemporalRecipe = TemporalRecipe()
    identity: TemporalRecipe = TemporalRecipe(
        steps=2500, lessons_a_step=1, batch=32, words=340, rate=2e-3, decay=0.5
    )
    identity_dropout: float = 0.4
    paper: PaperRecipe = PaperRecipe()
    folds: int = 5
    progress: Progress = silent
