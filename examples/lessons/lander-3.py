from slow_burn import UP

game = "lander"


def pilot(state):
    if state.ship.vy < -2:
        return UP
    return 0
