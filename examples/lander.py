"""A Lander pilot in Python: deno task bot --game lander --exec "python3 examples/lander.py" """

import json
import math
import sys

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
WORLD_WIDTH = 192


def pilot(state):
    ship, pad = state["ship"], state["pad"]
    # The world wraps, so take the short way round.
    across = (pad["x"] - ship["x"] + WORLD_WIDTH / 2) % WORLD_WIDTH - WORLD_WIDTH / 2
    wanted_vx = math.copysign(min(math.sqrt(2 * abs(across)), abs(across)), across)
    # Stay high until the pad is close below.
    room = ship["y"] - pad["y"] - min(max(2 * abs(across) - 4, 0), 60)
    wanted_vy = 1 if room < 0 else -1 - math.sqrt(2 * room)

    buttons = UP if ship["vy"] < wanted_vy else 0
    if abs(wanted_vx - ship["vx"]) > 0.1:
        buttons |= RIGHT if ship["vx"] < wanted_vx else LEFT
    return buttons


for line in sys.stdin:
    # Without flush, Python would keep the answer back, and the game would wait for ever.
    print(pilot(json.loads(line)), flush=True)
