"""Choosing a language."""

from lextui.tui.prompter import Dismissed, Prompter


async def choose_language(prompter: Prompter, current: str) -> str | None:
    """Within a flow: the code that the user chooses, or None if she leaves. No pack is loaded."""
    from lextui.tui.dialogs.languages import ChooseLanguage

    try:
        return await prompter.ask(ChooseLanguage(current))
    except Dismissed:
        return None
