from slow_burn import UP

game = "firebreak"


def pilot(state):
    return UP
