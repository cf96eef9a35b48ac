from slow_burn import LEFT, RIGHT, UP, offset

game = "lander"


def pilot(state):
    wanted_vx = offset(state.ship.x, state.pad.x) / 4
    buttons = LEFT
    if state.ship.vx < wanted_vx:
        buttons = RIGHT
    if state.ship.vy < -2:
        buttons |= UP
    return buttons
