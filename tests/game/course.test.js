import assert from "node:assert/strict";
import { courseOf, coursesOf, findCourse } from "../../game/course.ts";
import { lander } from "../../game/lander/mod.ts";
import { boardOf, periodsAt } from "../../server/boards/boards.ts";

const first = { ...lander, rulesVersion: 1, revises: undefined, levels: lander.levels.slice(0, 2) };
const second = {
  ...first,
  rulesVersion: 2,
  levels: lander.levels.slice(0, 3),
  revises: { earlier: first, modes: ["daily"] },
};
const third = { ...second, rulesVersion: 3, revises: { earlier: second, modes: ["level-1"] } };

Deno.test("a course has the rules version that last changed it", () => {
  assert.deepEqual(
    coursesOf(third).map(({ mode, game }) => `${mode} ${game.rulesVersion}`),
    ["classic 1", "daily 2", "level-1 3", "level-2 1", "level-3 2", "custom 1"],
  );
  assert.equal(courseOf(third, "level-1", 2).game, first);
  assert.equal(findCourse(third, "level-3", 1), undefined);
  assert.equal(findCourse(third, "classic", 4), undefined);
});

Deno.test("a board's name tells apart its course, rules, ranking, period and scope", () => {
  const nameOf = (mode, scope) => {
    const course = courseOf(third, mode);
    return boardOf(course, course.rankings[0], periodsAt(course, 0).at(-1), scope).id;
  };
  assert.deepEqual([nameOf("classic"), nameOf("daily"), nameOf("level-1", "bots")], [
    "lander/classic/speed/1970-W01",
    "lander/daily/time/1970-01-01/rules-2",
    "lander/level-1/time/1970-W01/rules-3/bots",
  ]);
});
