// Small samples of what `deno task bots` measures at length.

import assert from "node:assert/strict";
import { isOutOfHand } from "../../components/games/fire/view.ts";
import { pilotOf } from "../../game/bots.ts";
import { courseOf, coursesOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import { lander } from "../../game/lander/mod.ts";
import { highestWon, prizesOf } from "../../game/medals.ts";
import { levelMode, levelOf } from "../../game/modes.ts";
import { GAMES } from "../../game/registry.ts";
import { playOut } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import {
  bot,
  cloudFollower,
  flameChaser,
  homeCircler,
  hoverer,
  idle,
  lateShare,
  medianOf,
  scoresOf,
  tiedAtTop,
} from "../../tools/balance.ts";

/** The levels that every game has. */
const LEVEL_MODES = Array.from({ length: 8 }, (_, i) => levelMode(i));

/** Platinum is left out, since it is for searched runs. */
const medalFor = (game, mode, score) =>
  highestWon(prizesOf(courseOf(game, mode), 0, score).slice(0, 3));

const noFire = (mode, player, rounds) =>
  medianOf(scoresOf(fire, mode, player, rounds), "noFireSeconds");
const falls = (values) => values.every((value, i) => i === 0 || value < values[i - 1]);

Deno.test("the lander bot lands on 1,000 Classic seeds out of 1,000, in 10 to 30 s as a rule", () => {
  const scores = scoresOf(lander, "classic", bot(lander, SKILLS.best), 1000);
  assert.equal(scores.length, 1000);
  const seconds = medianOf(scores, "flightSeconds");
  assert.ok(seconds > 10 && seconds < 30, "A flight takes 10 to 30 s.");
});

Deno.test("the weakest lander bot lands more than half of its Classic flights", () => {
  assert.ok(scoresOf(lander, "classic", bot(lander, SKILLS.weak), 100).length > 50);
});

Deno.test("the best bot earns gold on every level", () => {
  for (const game of GAMES) {
    for (const mode of LEVEL_MODES) {
      assert.equal(
        medalFor(game, mode, scoresOf(game, mode, bot(game, SKILLS.best), 1)[0]),
        "gold",
      );
    }
  }
});

Deno.test("difficulty rises from level to level for a middling bot", () => {
  const landings = LEVEL_MODES.map((mode) =>
    scoresOf(lander, mode, bot(lander, SKILLS.middling), 120).length
  );
  assert.ok(falls(landings), `${landings}`);
  const seconds = LEVEL_MODES.map((mode) => noFire(mode, bot(fire, SKILLS.middling), 21));
  assert.ok(falls(seconds), `${seconds}`);
});

Deno.test("under a storm skill shows: the best doubles idling, and beats the weakest by 5 s", () => {
  for (const mode of ["daily", ...LEVEL_MODES]) {
    const rounds = mode === "daily" ? 9 : 1;
    const best = noFire(mode, bot(fire, SKILLS.best), rounds);
    assert.ok(best >= 2 * noFire(mode, idle(fire), rounds) && best < 30, mode);
    assert.ok(best >= 5 + noFire(mode, bot(fire, SKILLS.weak), 9), mode);
  }
});

Deno.test("a beginner puts fires out in Fire's first level", () => {
  assert.ok(noFire("level-1", bot(fire, SKILLS.weak), 9) > fire.levels[0].medals[0]);
});

Deno.test("standing still, or following the cloud, earns no medal", () => {
  for (const mode of LEVEL_MODES) {
    for (const trick of [idle(fire), cloudFollower]) {
      assert.equal(medalFor(fire, mode, scoresOf(fire, mode, trick, 1)[0]), undefined, mode);
    }
  }
});

Deno.test("hovering onto the pad reaches neither a speed of zero nor a tie", () => {
  for (const mode of ["classic", "daily", ...LEVEL_MODES]) {
    const scores = scoresOf(lander, mode, hoverer, 12);
    assert.ok(scores.length > 0 && scores.every((score) => score.landingSpeed > 0.001), mode);
    assert.ok(tiedAtTop(lander, lander.rankings[0], scores) <= scores.length / 2, mode);
  }
});

Deno.test("the best bot earns gold on every mission, and they get harder for a middling one", () => {
  const missions = coursesOf(lander).filter(({ level }) => level).slice(8).map(({ mode }) => mode);
  const landings = missions.map((mode) => {
    const [best] = scoresOf(lander, mode, bot(lander, SKILLS.best), 1);
    assert.equal(medalFor(lander, mode, best), "gold", mode);
    return scoresOf(lander, mode, bot(lander, SKILLS.middling), 200).length;
  });
  assert.ok(missions.length === 8 && falls(landings), `${landings}`);
});

Deno.test("a fire that is called out of hand is seldom put out", () => {
  const [called, putOut] = [new Set(), new Set()];
  for (const mode of LEVEL_MODES) {
    for (let attempt = 0; attempt < 6; attempt++) {
      const pilot = pilotOf(fire, SKILLS.middling, attempt);
      playOut(fire, { mode, seed: levelOf(fire.levels, mode).seed }, (state) => {
        if (isOutOfHand(state)) called.add(state);
        if (called.has(state) && state.burning === 0) putOut.add(state);
        return pilot(state);
      });
    }
  }
  assert.ok(called.size > 5 && putOut.size <= called.size / 8, `${putOut.size} of ${called.size}`);
});

Deno.test("in Firebreak the score follows skill, and no trick comes near gold past level 2", () => {
  for (const [i, mode] of LEVEL_MODES.entries()) {
    const trees = (player, rounds = 1) =>
      medianOf(scoresOf(firebreak, mode, player, rounds), "woodlandSaved");
    const [weak, middling] = [SKILLS.weak, SKILLS.middling].map((skill) =>
      trees(bot(firebreak, skill), 3)
    );
    const ladder = [trees(bot(firebreak, SKILLS.best)), middling, weak, trees(idle(firebreak))];
    const [bronze, silver] = firebreak.levels[i].medals;
    assert.ok(falls(ladder) && ladder[3] < bronze, `${mode}: ${ladder}`);
    if (i < 3) assert.ok(weak >= bronze, `${mode}: the weak bot saves ${weak}`);
    if (i >= 2) assert.ok(trees(homeCircler) < silver && trees(flameChaser) < silver, mode);
  }
});

Deno.test("the last third of a Firebreak round still counts, for a bot of any skill", () => {
  for (const [name, skill] of Object.entries(SKILLS)) {
    assert.ok(lateShare(firebreak, "classic", skill, 4) > 0.5, name);
  }
});
