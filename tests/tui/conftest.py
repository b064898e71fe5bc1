import pytest

from lextui.simulation import ladder


@pytest.fixture
def few_rewirings(monkeypatch):
    """The fewest that give a verdict, for tests that only pass through the Lab."""
    monkeypatch.setattr(ladder, "REWIRINGS", 2)
