from slow_burn import FIRE, cells_of, first_step

game = "fire"


def pilot(state):
    flames = cells_of(state.board, FIRE)
    return first_step(state.board, state.hero.cell, flames)
