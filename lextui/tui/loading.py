"""Opening a network in a worker. Each function returns what is left to do on the screen's thread."""

from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from lextui.lexicon.added import users_pack
from lextui.lexicon.folders import unsaved_folder
from lextui.networks.files import check_words_file, open_network
from lextui.networks.network import pack_network
from lextui.tui.session import Session

if TYPE_CHECKING:
    from lextui.tui.app import Explorer


def load_network(app: "Explorer", wanted: Session) -> Callable[[], None]:
    session = app.session
    same = (
        session.whole
        if (wanted.language, wanted.files) == (session.language, session.files)
        else None
    )
    if wanted.files:
        whole, receipt = (same, session.receipt) if same else open_network(None, *wanted.files)
        network = whole if wanted.layers is None else whole.with_layers(wanted.layers)
    else:
        network, receipt = open_network(wanted.language, layers=wanted.layers)
        whole = same or pack_network(
            pack := users_pack(wanted.language), list(pack.layers), whole=True
        )

    def finish() -> None:
        if wanted.files and not same:
            app.notify("\n".join(map(app.discreet, receipt)), timeout=15, markup=False)
        session.language, session.files, session.layers = (
            wanted.language,
            wanted.files,
            wanted.layers,
        )
        session.network, session.whole, session.receipt = network, whole, receipt
        if session.settings.start not in network.index:
            session.settings = replace(session.settings, start=None)

    return finish


def first_load(app: "Explorer") -> Callable[[], None]:
    launch = app.session.launch
    check_words_file(launch.network, launch.words)
    if launch.device == "cuda":
        from lextui.prediction.models import load_model

        load_model(app.session.language, device="cuda")
    use_network = load_network(app, app.session)
    first = "child" if launch.profile else "simulate"
    import_module(f"lextui.tui.screens.{first}")

    def finish() -> None:
        use_network()
        if launch.profile:
            app.files.open(launch.profile, launch.language)
        app.action_show(first)
        if launch.tour:
            app.action_tour()
        elif unsaved_folder().is_dir() and any(unsaved_folder().iterdir()):
            app.call_after_refresh(app.files.offer_recovery)

    return finish
