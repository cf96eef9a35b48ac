from slow_burn import WOOD, cells_of, first_step, nearest, point_of

game = "firebreak"


def square_around(cell, r):
    x, y = point_of(cell)
    return [(x - r, y + r), (x - r, y - r), (x + r, y - r), (x + r, y + r), (x - r, y + r)]


def pilot(state, memory):
    ringed = memory.setdefault("ringed", 0)
    corners = memory.setdefault("corners", [])
    if len(corners) == 0 and ringed < len(state.outbreaks):
        wood = cells_of(state.board, WOOD)
        for place in square_around(state.outbreaks[ringed].cell, 6):
            corners.append(nearest(wood, place))
        memory["ringed"] += 1
    if len(corners) == 0:
        return 0
    if state.tick % 4 != 0:
        return 0
    button = first_step(state.board, state.hero.cell, corners[0])
    if button != 0:
        return button
    corners.pop(0)
    return 0
