from slow_burn import DOWN, LEFT, RIGHT, UP, point_of

game = "firebreak"


def square_around(cell, r):
    x, y = point_of(cell)
    return [(x - r, y + r), (x - r, y - r), (x + r, y - r), (x + r, y + r), (x - r, y + r)]


def pilot(state, memory):
    ringed = memory.setdefault("ringed", 0)
    corners = memory.setdefault("corners", [])
    if len(corners) == 0 and ringed < len(state.outbreaks):
        corners.extend(square_around(state.outbreaks[ringed].cell, 7))
        memory["ringed"] += 1
    if len(corners) == 0:
        return 0
    goal_x, goal_y = corners[0]
    x, y = point_of(state.hero.cell)
    if x != goal_x:
        return RIGHT if x < goal_x else LEFT
    if y != goal_y:
        return DOWN if y < goal_y else UP
    corners.pop(0)
    return 0
