from slow_burn import UP

game = "fire"


def pilot(state):
    return UP
