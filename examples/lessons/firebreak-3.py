from slow_burn import DOWN, LEFT, RIGHT, UP, point_of

game = "firebreak"


def pilot(state, memory):
    corners = memory.setdefault("corners", [(43, 53), (43, 39), (57, 39), (57, 53), (43, 53)])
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
