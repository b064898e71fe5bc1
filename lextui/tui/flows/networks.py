"""Opening a language's network or the user's own, and choosing its layers."""

from dataclasses import replace
from functools import partial

from lextui.lexicon.added import users_pack
from lextui.networks.built_in import lacking_layers, pack_network
from lextui.services.networks import open_network
from lextui.services.requests import NetworkChoice
from lextui.tui.flows import languages, recent
from lextui.tui.launch import Launch
from lextui.tui.prompter import Shell
from lextui.tui.state import OpenNetwork
from lextui.tui.widgets.categories import layer_name, star_note


def first_network(launch: Launch) -> OpenNetwork:
    """The one that the command line names. A GPU that was asked for must work too."""
    language = launch.reading.language or "en"
    if launch.device == "cuda":
        from lextui.prediction.models import load_model

        load_model(language, device="cuda")
    return _load(NetworkChoice(None if launch.network else language, launch.network, launch.words))


def _load(choice: NetworkChoice) -> OpenNetwork:
    network, receipt = open_network(choice)
    if choice.language is None:
        return OpenNetwork(choice, network, network, receipt)
    pack = users_pack(choice.language)
    choice = replace(choice, language=pack.code)
    return OpenNetwork(choice, network, pack_network(pack, list(pack.layers), whole=True), receipt)


def _with_layers(network: OpenNetwork, layers: list[str]) -> OpenNetwork:
    """A user's file is not read again."""
    choice = replace(network.choice, layers=layers)
    if choice.language is None:
        return replace(network, choice=choice, chosen=network.whole.with_layers(layers))
    chosen, receipt = open_network(choice)
    return OpenNetwork(choice, chosen, network.whole, receipt)


def use_network(shell: Shell, network: OpenNetwork) -> None:
    """Show how a user's file was read, or what a language lacks, and go on with it."""
    if network.choice.words:
        recent.WORDS_FILES.add(network.choice.words)
    if network.choice.network:
        recent.NETWORKS.add(network.choice.network)
        shell.prompter.say("\n".join(network.receipt))
    elif lacking := lacking_layers(network.whole):
        shell.prompter.say("\n".join(lacking))
    shell.store.use_network(network)


def _switch(shell: Shell, choice: NetworkChoice) -> None:
    shell.jobs.start("network", partial(_load, choice), partial(use_network, shell))


def follow_language(shell: Shell, language: str) -> None:
    """Go to the network of the open children's language, unless the user's own is open."""
    network = shell.store.state.network
    if network and network.choice.language not in (None, language):
        _switch(shell, NetworkChoice(language))


async def choose_language(shell: Shell) -> None:
    """Among the packs."""
    if code := await languages.choose_language(shell.prompter, shell.store.state.language):
        _switch(shell, NetworkChoice(code))


async def choose_layers(shell: Shell) -> None:
    """Among all of the open network's."""
    from lextui.tui.dialogs.choices import Tick

    network = shell.store.state.network
    if network is None:
        return
    whole = network.whole
    titles = {
        name: f"{layer_name(whole, name)} ({len(edges.pairs):,} edges)"
        for name, edges in whole.layers.items()
    }
    lacking = "\n".join(lacking_layers(whole))
    dialog = Tick(f"Layers{star_note(whole)}", titles, list(network.chosen.layers), lacking)
    layers = await shell.prompter.ask(dialog)
    shell.jobs.start("network", partial(_with_layers, network, layers), shell.store.use_network)


async def pick_network(shell: Shell) -> None:
    """A network file, and its words file if it has one."""
    from lextui.tui.dialogs.choices import Choose
    from lextui.tui.flows.picking import pick_file

    kinds = "An edge list, a matrix, or a GraphML, GEXF or Pajek file."
    file = await pick_file(shell, "Open a network", kinds, recent.NETWORKS)
    question = "Is there a words file, with categories and ages?"
    words = None
    if await shell.prompter.ask(Choose(question, {False: "No", True: "Yes"})):
        columns = "With the columns word,category,aoa."
        words = await pick_file(shell, "Open its words file", columns, recent.WORDS_FILES)
    _switch(shell, NetworkChoice(None, file, words))
