from slow_burn import RIGHT, UP, point_of

game = "fire"


def pilot(state):
    x, y = point_of(state.hero.cell)
    if x < 35:
        return RIGHT
    if y > 70:
        return UP
    return 0
