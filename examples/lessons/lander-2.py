from slow_burn import UP

game = "lander"


def pilot(state):
    if state.ship.vy < 0:
        return UP
    return 0
