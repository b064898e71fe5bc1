"""lextui inspect"""

import json
from dataclasses import asdict

from lextui.cli import options
from lextui.cli.console import note, show

COLUMNS = ("child", "age_months", "produces", "understands_only")


def inspect(
    path: options.Source,
    language: options.Language = None,
    form: options.Form = None,
    coding: options.Coding = None,
    dates: options.Dates = None,
    age: options.Age = None,
    format: options.Format = "table",
) -> None:
    """Show how a CDI file is read: its visits, and all that was assumed, skipped or not matched."""
    from lextui.children.reading import read_profiles
    from lextui.children.receipt import Options

    reading = read_profiles(path, Options(language, form, coding, dates, age))
    forms, receipt = reading.forms, reading.receipt
    ages = [age if age == age else None for age in forms.ages.tolist()]
    visits = list(
        zip(forms.children, ages, *(counts.tolist() for counts in forms.counts()), strict=True)
    )
    if format == "json":
        note(*receipt.brief())
        whole = {
            "language": forms.language,
            "visits": [dict(zip(COLUMNS, visit, strict=True)) for visit in visits],
            "matched": receipt.matched,
            "skipped": [asdict(one) for one in receipt.skipped],
            "unmatched": list(receipt.unmatched),
            "why_unmatched": {name: why for name, why in receipt.unmatched.items() if why},
            "assumed": receipt.assumed,
            "warnings": receipt.warnings,
        }
        print(json.dumps(whole, indent=1))
    else:
        show(format, COLUMNS, visits)
        note(*receipt.full())
