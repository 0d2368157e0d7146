"""Encodes questions and answers between the window and its thinking process, one to a line."""

import base64
import pickle


def packed(thing: object) -> bytes:
    return base64.b64encode(pickle.dumps(thing)) + b"\n"


def unpacked(line: bytes) -> object:
    return pickle.loads(base64.b64decode(line))
