from slow_burn import UP

game = "lander"


def pilot(state):
    return UP
