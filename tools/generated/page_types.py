"""Writes the types of all that the server sends to the page, for `tsc` to check the page by."""

from dataclasses import is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from kunstwerk_qt.server.page import shapes, words

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def declarations() -> str:
    lines = ["// tools/update-generated writes this from kunstwerk_qt/server/page/."]
    for shape in filter(is_dataclass, vars(shapes).values()):
        fields = (f"  {name}: {_typed(own)};" for name, own in get_type_hints(shape).items())
        lines += ["", f"/** {shape.__doc__} */", f"interface {shape.__name__} {{", *fields, "}"]
    lines += ["", "type Word =", *(f'  | "{word}"' for word in sorted(words.of_the_page()))]
    return "\n".join(lines) + ";\n"


def _typed(kind: type) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{own}"' for own in parts)
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_typed, parts)))
    if origin is dict:
        return f"Record<string, {_typed(parts[1])}>"
    if origin is list or ... in parts:
        return f"{_typed(parts[0])}[]"
    if origin is tuple:
        return f"[{', '.join(map(_typed, parts))}]"
    return "string" if issubclass(kind, Enum) else PLAIN.get(kind, kind.__name__)
