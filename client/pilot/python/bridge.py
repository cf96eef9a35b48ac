"""Asks the arcade for things, through a pipe. bridge.ts is the other end."""

import builtins
import json
import os
from array import array
from types import SimpleNamespace

PIPE = 3

_boards = []
_dropped = []


class Record(SimpleNamespace):
    """A part of a state, such as the ship."""


class State:
    """A round's state. The arcade holds it, and each field is fetched when it is first read."""

    __slots__ = ("_id", "__dict__")

    def __init__(self, id, fetched):
        self._id, self.__dict__ = id, fetched

    def __getattr__(self, name):
        value = self.__dict__[name] = ask("field", self._id, name)
        return value

    def __dir__(self):
        return ask("names", self._id)

    def __deepcopy__(self, memo=None):
        return ask("copy", self)

    __copy__ = __deepcopy__

    def __del__(self):
        _dropped.append(self._id)

    def __repr__(self):
        fields = (f"{name}={_in_brief(getattr(self, name))}" for name in dir(self))
        return f"State({', '.join(fields)})"


class Game:
    """One game's rules."""

    def __init__(self, id):
        self.id = id

    def start(self, mode, seed, settings=None, level=None):
        return ask("start", self, mode, seed, settings, level)

    def step(self, state, buttons):
        fetched = vars(state)
        for name, new in zip(list(fetched), ask("step", self, state, buttons, list(fetched))):
            # The change is made in place, so that a name for `state.ship` follows the step.
            old = fetched[name]
            if type(old) is type(new) is Record:
                vars(old).update(vars(new))
            elif type(old) is type(new) and isinstance(old, (list, bytearray)):
                old[:] = new
            else:
                fetched[name] = new

    def outcome(self, state):
        return ask("outcome", self, state)


def _in_brief(value):
    is_long = isinstance(value, (list, bytearray)) and len(value) > 3
    return f"[{len(value)} items]" if is_long else repr(value)


def _to_json(value):
    if isinstance(value, (bytearray, bytes, array)):
        _boards.append(value)
        return {"$": "cells" if isinstance(value, array) else "board", "id": len(_boards) - 1}
    if isinstance(value, State):
        return {"$": "state", "id": value._id, "fields": vars(value)}
    if isinstance(value, Game):
        return {"$": "game", "id": value.id}
    if isinstance(value, SimpleNamespace):
        return vars(value)
    if hasattr(value, "__iter__"):
        return list(value)
    raise TypeError(f"The kit cannot use a {type(value).__name__} here.")


def _from_json(fields):
    match fields.pop("$", None):
        case None:
            return Record(fields)
        case "state":
            return State(fields.pop("id"), fields)
        case "board":
            return bytearray(os.read(PIPE, fields["length"]))
        case "cells":
            return array("H", os.read(PIPE, fields["length"])).tolist()
        case "game":
            return Game(fields["id"])
    raise getattr(builtins, fields["kind"])(fields["message"])


# These are the C parts of `json`. Going through its usual functions takes twice as long.
_encode = json.encoder.c_make_encoder(
    None, _to_json, json.encoder.encode_basestring_ascii, None, ":", ",", False, False, False
)
_decode = json.JSONDecoder(object_hook=_from_json).scan_once


def packed(cells):
    """A list of cells, in a form that is quick to send. Anything else is left as it is."""
    try:
        return array("H", cells) if type(cells) is list else cells
    except (TypeError, OverflowError):
        return cells


def ask(*request):
    """Makes one of the calls in calls.ts or runtime.ts, and returns its result."""
    dropped = _dropped[:]
    _dropped.clear()
    _boards.clear()
    text = "".join(_encode((dropped, *request), 0))
    length = os.writev(PIPE, [text.encode(), *_boards])
    return _decode(os.read(PIPE, length).decode(), 0)[0]
