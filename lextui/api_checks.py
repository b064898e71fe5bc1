"""The Python API's arguments, checked against their annotations."""

import functools
import inspect
import numbers
import os
import sys
import types
import typing
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from lextui.errors import LextuiError, unknown

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

_ACCEPTED: dict[Any, tuple[Any, str]] = {
    bool: (bool, "True or False"),
    int: (numbers.Integral, "a whole number"),
    float: (numbers.Real, "a number"),
    str: (str, "text"),
    Path: (os.PathLike, "a path"),
    types.NoneType: (types.NoneType, "None"),
}


def checked(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """The function, raising `LextuiError` for an argument that is unknown or of the wrong kind.

    A `**` parameter that unpacks a TypedDict is spelled out in the signature that users see.
    """
    signature = _spelled_out(inspect.signature(function))

    @functools.wraps(function)
    def run(*arguments: Parameters.args, **options: Parameters.kwargs) -> Result:
        for name in options.keys() - signature.parameters.keys():
            raise unknown(f"option of {function.__name__} called", name, signature.parameters)
        try:
            bound = signature.bind(*arguments, **options)
        except TypeError as error:
            raise LextuiError(f"{function.__name__}: {error}.") from None
        for name, value in bound.arguments.items():
            bound.arguments[name] = _as_annotated(
                name, value, signature.parameters[name].annotation
            )
        return function(*bound.args, **bound.kwargs)

    run.__signature__ = signature  # type: ignore[attr-defined]
    return run


def _spelled_out(signature: inspect.Signature) -> inspect.Signature:
    parameters = {}
    for one in signature.parameters.values():
        if one.kind is not one.VAR_KEYWORD:
            parameters[one.name] = one
            continue
        [fields] = typing.get_args(one.annotation)
        for name, kind in typing.get_type_hints(fields).items():
            parameters[name] = inspect.Parameter(
                name, one.KEYWORD_ONLY, default=None, annotation=kind
            )
    return signature.replace(parameters=list(parameters.values()))


def _as_annotated(name: str, value: Any, annotation: Any) -> Any:
    """The value in Python's own type: numpy's numbers are as good as any."""
    is_union = typing.get_origin(annotation) in (types.UnionType, typing.Union)
    kinds = typing.get_args(annotation) if is_union else [annotation]
    if type(value).__module__ == "numpy" and not value.shape:
        value = value.item()
    for kind in kinds:
        if _fits(value, kind):
            return Path(value) if kind is Path else value
    wanted = " or ".join(map(_described, kinds))
    raise LextuiError(f"{name} cannot be {_shown(value)}.", f"Give {wanted}.")


def _fits(value: Any, kind: Any) -> bool:
    if kind in _ACCEPTED:
        return isinstance(value, _ACCEPTED[kind][0]) and (kind is bool) == isinstance(value, bool)
    if typing.get_origin(kind) is Sequence:
        return isinstance(value, Sequence) and all(isinstance(item, str) for item in value)
    if isinstance(kind, typing.ForwardRef):
        # Whoever holds a graph has imported networkx, which is slow to import.
        networkx = sys.modules.get("networkx")
        return networkx is not None and isinstance(value, networkx.Graph)
    return isinstance(value, kind)


def _described(kind: Any) -> str:
    if kind in _ACCEPTED:
        return _ACCEPTED[kind][1]
    if typing.get_origin(kind) is Sequence:
        return "a list of texts"
    return "a networkx graph" if isinstance(kind, typing.ForwardRef) else f"a {kind.__name__}"


def _shown(value: Any) -> str:
    return (
        repr(value) if isinstance(value, str | float | None) else f"of type {type(value).__name__}"
    )
