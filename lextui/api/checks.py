"""The Python API's arguments, checked against their annotations."""

import functools
import inspect
import numbers
import os
import sys
import types
import typing
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import numpy as np
import pandas as pd

from lextui.errors import LextuiError, unknown

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

# No argument has a use for more, and Python refuses to print a number of 4,300 digits.
LARGEST = 10**300
_DESCRIPTIONS: dict[Any, str] = {
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "text",
    Path: "a path",
    types.NoneType: "None",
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
            annotation = signature.parameters[name].annotation
            if annotation is not signature.empty:  # A method's `self` has none.
                bound.arguments[name] = _as_annotated(name, value, annotation)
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
    """The value as the first of the annotation's types that it fits."""
    is_union = typing.get_origin(annotation) in (types.UnionType, typing.Union)
    kinds = typing.get_args(annotation) if is_union else [annotation]
    if isinstance(value, np.generic | np.ndarray) and not value.shape:
        value = value.item()
    if isinstance(value, numbers.Rational) and abs(int(value.numerator)) > LARGEST:
        raise LextuiError(f"{name} is far too large a number.")
    for kind in kinds:
        if _fits(value, kind):
            return _converted(value, kind)
    wanted = " or ".join(map(_described, kinds))
    raise LextuiError(f"{name} cannot be {_shown(value)}.", f"Give {wanted}.")


def _fits(value: Any, kind: Any) -> bool:
    if kind is bool:
        return isinstance(value, int) and value in (0, 1)
    if kind in (int, float):
        number = numbers.Integral if kind is int else numbers.Real
        return isinstance(value, number) and not isinstance(value, bool)
    if kind is Path:
        return isinstance(value, os.PathLike)
    if typing.get_origin(kind) is Sequence:
        return _is_list_of_texts(value)
    if typing.get_origin(kind) is Callable:
        return callable(value)
    if isinstance(kind, typing.ForwardRef):
        return _is_graph(value)
    return isinstance(value, kind)


def _is_list_of_texts(value: Any) -> bool:
    """A set, an array or a Series will do. What yields only its keys or its letters will not."""
    if isinstance(value, str | bytes | Mapping | pd.DataFrame) or _is_graph(value):
        return False
    return isinstance(value, Collection) and all(isinstance(item, str) for item in value)


def _is_graph(value: Any) -> bool:
    # Whoever holds a graph has imported networkx, which is slow to import.
    networkx = sys.modules.get("networkx")
    return networkx is not None and isinstance(value, networkx.Graph)


def _converted(value: Any, kind: Any) -> Any:
    if kind is Path:
        return Path(os.fsdecode(value))
    if kind is bool or (kind is float and not isinstance(value, int)):
        return kind(value)
    if typing.get_origin(kind) is Sequence:
        return list(map(str, value))
    return value


def _described(kind: Any) -> str:
    if kind in _DESCRIPTIONS:
        return _DESCRIPTIONS[kind]
    if typing.get_origin(kind) is Sequence:
        return "a list of texts"
    if typing.get_origin(kind) is Callable:
        return "a function"
    return "a networkx graph" if isinstance(kind, typing.ForwardRef) else f"a {kind.__name__}"


def _shown(value: Any) -> str:
    if isinstance(value, str | int | float | None):
        return repr(value)
    return f"of type {type(value).__name__}"
