"""Loads a pilot and flies its round."""

import builtins
import gc
import inspect
import random
import sys
import time
from types import ModuleType

from _bridge import ask

FILE = "pilot.py"
ALL_BUTTONS = 15
COMMON_MODULES = """bisect collections copy dataclasses datetime enum functools heapq itertools
    operator statistics string typing"""


class Memory(dict):
    """Takes both memory["count"] and memory.count."""

    def __init__(self):
        self.__dict__ = self


def refusing(message):
    def refuse(*_, **__):
        raise RuntimeError(message)

    return refuse


def prepare():
    """Runs once, before the image that every round starts from is made."""
    # An import takes up to half a second, which a pilot would otherwise pay in each round.
    for name in COMMON_MODULES.split():
        __import__(name)
    builtins.input = refusing("input() cannot be used here")
    time.sleep = refusing("time.sleep() cannot be used here")
    gc.collect()
    gc.freeze()


def fly():
    try:
        random.seed()
        module = sys.modules["pilot"] = ModuleType("pilot")
        exec(compile(ask("source"), FILE, "exec"), vars(module))
        pilot, game = vars(module).get("pilot"), vars(module).get("game")
        game = game if isinstance(game, str) else getattr(game, "id", None)
        state = ask("loaded", callable(pilot), game)
        count, memory = count_parameters(pilot), Memory()
        while state:
            buttons = pilot(*(state, memory)[:count])
            if not is_buttons(buttons):
                return ask("returned", repr(buttons)[:80])
            state = ask("press", buttons)
    except BaseException as error:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
        ask("error", type(error).__name__, message[:1000], line_of(error))


def count_parameters(pilot):
    """A pilot may leave out `memory`, or both it and `state`."""
    if not inspect.isfunction(pilot) or pilot.__code__.co_flags & inspect.CO_VARARGS:
        return 2
    return pilot.__code__.co_argcount


def is_buttons(answer):
    return isinstance(answer, int) and not isinstance(answer, bool) and 0 <= answer <= ALL_BUTTONS


def line_of(error):
    """The innermost line that is the pilot's own."""
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == FILE else None
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE:
            line = step.tb_lineno
        step = step.tb_next
    return line
