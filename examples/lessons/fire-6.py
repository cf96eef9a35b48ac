from slow_burn import FIRE, cell_at, cells_of, cloud_at, first_step, marked

game = "fire"


def pilot(state):
    if state.tick % 4 != 0:
        return 0
    strikes = marked(state)
    if state.burning == 0 and len(strikes) > 0:
        return first_step(state.board, state.hero.cell, strikes[0].cell)
    if state.burning == 0 and state.storm:
        x, y = cloud_at(state.storm, state.tick)
        return first_step(state.board, state.hero.cell, cell_at(int(x), int(y)))
    flames = cells_of(state.board, FIRE)
    return first_step(state.board, state.hero.cell, flames)
