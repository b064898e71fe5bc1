"""The spreading-activation paper, reproduced: its published values, our verdicts and the report."""
