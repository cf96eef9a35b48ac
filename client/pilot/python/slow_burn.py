"""The kit. Each name of the reference calls the arcade's own code, except those written here."""

import math as _math

from _bridge import ask as _ask
from _bridge import packed as _packed


def _calling(name, parameters):
    """Makes a function that passes its arguments on. One that ends in "?" may be left out."""
    written = ", ".join(parameter.replace("?", "=None") for parameter in parameters)
    passed = ", ".join(parameter.rstrip("?") for parameter in parameters)
    function = eval(f"lambda {written}: _ask({name!r}, {passed})")
    function.__name__ = function.__qualname__ = name
    return function


_constants, _functions = _ask("kit")
globals().update(_constants)
globals().update((name, _calling(name, parameters)) for name, parameters in _functions)

# A pilot may call these for every cell or every metre, which is too often to ask.


def cell_at(x, y):
    return y * SIZE + x if 0 <= x < SIZE and 0 <= y < SIZE else -1


def point_of(cell):
    return cell % SIZE, cell // SIZE


def neighbour(cell, direction):
    x, y = point_of(cell)
    return cell_at(
        x + (direction == RIGHT) - (direction == LEFT),
        y + (direction == DOWN) - (direction == UP),
    )


def is_walkable(board, cell):
    return cell != -1 and board[cell] not in (WATER, BRICK)


def offset(from_, to):
    along = to - from_ + WORLD_WIDTH / 2
    if not 0 <= along < WORLD_WIDTH:
        along = (_math.fmod(along, WORLD_WIDTH) + WORLD_WIDTH) % WORLD_WIDTH
    return along - WORLD_WIDTH / 2


def height_at(ground, x):
    along = x / (WORLD_WIDTH / len(ground))
    i = _math.floor(along)
    left, right = ground[i % len(ground)], ground[(i + 1) % len(ground)]
    return left + (right - left) * (along - i)


# These pass long lists of cells.


def cells_of(board, kind):
    return _ask("cells_of", board, kind) if kind in board else []


def nearest(cells, point):
    return _ask("nearest", _packed(cells), point)


# These take a function of the pilot's, which only Python can call.


def first_step(board, from_, goal):
    if type(goal) is tuple:
        raise TypeError("The walk needs a cell or a list of cells, and not an x and a y.")
    if not callable(goal):
        return 0 if goal == [] else _ask("first_step", board, from_, _packed(goal))
    # Most goals are near, so the cells are fetched in ever larger batches.
    for start, end in ((0, 200), (200, 2000), (2000, SIZE * SIZE)):
        for cell in _ask("nearest_first", board, from_, start, end):
            if goal(cell):
                return _ask("first_step", board, from_, cell)
    return 0


def advance(play, pilot):
    if play.outcome:
        return
    buttons = pilot(play.state) & _ask("buttons", play.game)
    if buttons != (play.inputs[-1][1] if play.inputs else 0):
        play.inputs.append([play.state.tick, buttons])
    play.game.step(play.state, buttons)
    play.outcome = play.game.outcome(play.state)


def play_out(game, round, pilot):
    play = begin(game, round)
    while not play.outcome:
        advance(play, pilot)
    return play
