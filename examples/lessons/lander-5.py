from slow_burn import LEFT, RIGHT, UP, offset

game = "lander"


def pilot(state):
    wanted_vx = offset(state.ship.x, state.pad.x) / 3
    height = state.ship.y - state.pad.y
    wanted_vy = -1 - height / 4
    buttons = LEFT
    if state.ship.vx < wanted_vx:
        buttons = RIGHT
    if state.ship.vy < wanted_vy:
        buttons |= UP
    return buttons
