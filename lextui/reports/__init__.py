"""The parents' sheet, the clinician's report, and the reproduction of the papers."""
