"""The spreading-activation paper, reproduced: its published figures, our verdicts, and the report."""
