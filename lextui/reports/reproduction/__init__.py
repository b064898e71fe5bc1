"""The spreading-activation paper, reproduced: its published values, our verdicts and the report."""

# A verdict is judged over so many seeds, unless the user asks for another number.
SEEDS = 20
