from slow_burn import FIRE, cells_of, first_step

game = "fire"


def pilot(state):
    if state.tick % 4 != 0:
        return 0
    flames = cells_of(state.board, FIRE)
    return first_step(state.board, state.hero.cell, flames)
