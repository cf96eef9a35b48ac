import math

from slow_burn import LEFT, RIGHT, UP, offset

game = "lander"


def pilot(state):
    across = offset(state.ship.x, state.pad.x)
    far = abs(across)
    wanted_vx = math.copysign(min(math.sqrt(2 * 1.2 * far), far), across)
    height = state.ship.y - state.pad.y
    wanted_vy = -1 - math.sqrt(2 * 2 * max(height - 1, 0))
    buttons = 0
    if state.ship.vx > wanted_vx + 0.1:
        buttons = LEFT
    if state.ship.vx < wanted_vx - 0.1:
        buttons = RIGHT
    if state.ship.vy < wanted_vy:
        buttons |= UP
    return buttons
