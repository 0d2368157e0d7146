"""Reads a JSON value as a declared type, for the settings. Pydantic would slow the launch."""

from enum import EnumType
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin


def read_as(kind: object, value: object) -> object:
    """Returns the value as that type, or raises ValueError.

    It knows bool, int, str, enums, `Literal`, `X | None`, `tuple[X, ...]` and `dict[str, X]`. An
    `Annotated` type brings a function that tells whether a value is allowed.
    """
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if value is None else read_as(parts[0], value)
    if origin is Annotated:
        if parts[1](typed := read_as(parts[0], value)):
            return typed
    elif origin is Literal:
        if value in parts:
            return value
    elif origin is tuple:
        if isinstance(value, list | tuple):
            return tuple(read_as(parts[0], each) for each in value)
    elif origin is dict:
        if isinstance(value, dict):
            return {read_as(str, key): read_as(parts[1], each) for key, each in value.items()}
    elif isinstance(kind, EnumType):
        return kind(value)
    elif type(value) is kind:
        str(value).encode()  # It refuses half a surrogate pair, which JSON allows.
        return value
    raise ValueError(f"{value!r} is no {kind}")
