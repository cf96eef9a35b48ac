// Python pilots that use the whole kit, and that try to get out or to leave something behind.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Flight } from "../../client/pilot/flight.ts";
import { Help, nameOf } from "../../client/pilot/help.ts";
import { PYTHON } from "../../client/pilot/python/language.ts";
import { snakeCase } from "../../client/pilot/python/spelling.ts";
import * as kit from "../../game/kit.ts";
import { GAME_IDS } from "../../game/registry.ts";
import { fly, startPython } from "../support/pilots.js";

const roundOf = (game, number = 1) => ({
  mode: `level-${number}`,
  seed: game.levels[number - 1].seed,
});

/** Runs `body` on one tick, and returns what it prints. */
async function printed(body, { game = kit.lander, tick = 0, level } = {}) {
  const source = `from slow_burn import *\nimport copy, json\ndef pilot(state, memory):
  if state.tick == ${tick}:\n${body.replace(/^/gm, "    ")}\n  return 0`;
  const { logs, pilotError } = await fly("python", source, game, roundOf(game, level), tick + 1);
  assert.equal(pilotError, undefined);
  return logs;
}

const causeOf = async (source) =>
  (await fly("python", source, kit.lander, roundOf(kit.lander))).pilotError?.cause;

Deno.test("slow_burn has each name of the kit, and a state each field of the reference", async () => {
  const [names] = await printed(
    "import slow_burn\nprint(*(n for n in dir(slow_burn) if n[0] != '_'))",
  );
  assert.deepEqual(new Set(names.split(" ")), new Set(Object.keys(kit).map(snakeCase)));
  for (const id of GAME_IDS) {
    const fields = new Help(id, PYTHON).shapes[0].fields.map(nameOf);
    const [found] = await printed(
      `${fields.map((name) => `state.${name}`).join(",")}\nprint(*dir(state))`,
      { game: kit[id] },
    );
    assert.deepEqual(found.split(" "), fields.sort());
  }
  assert.deepEqual(
    await printed(
      "print(state.mission, state.physics.fuel, fuel_left(state), state.physics.max_landing_speed)",
    ),
    ["None None inf 4"],
  );
});

Deno.test("the functions that Python has for itself agree with the kit's", async () => {
  const sample = (arbitrary) => fc.sample(arbitrary, { seed: 1, numRuns: 200 });
  const metres = fc.integer({ min: -4e5, max: 4e5 }).map((mm) => mm / 1000);
  const [cell, along] = [fc.integer({ min: 0, max: 9999 }), fc.integer({ min: -2, max: 101 })];
  const { ground } = kit.lander.start("level-1", kit.lander.levels[0].seed);
  const { board } = kit.fire.start("level-3", kit.fire.levels[2].seed);
  for (
    const [name, given, first = [], python = "", where] of [
      ["cellAt", fc.tuple(along, along)],
      ["pointOf", fc.tuple(cell)],
      ["neighbour", fc.tuple(cell, fc.constantFrom(...kit.DIRECTIONS))],
      ["offset", fc.tuple(metres, metres)],
      ["heightAt", fc.tuple(metres), [ground], "state.ground,"],
      ["isWalkable", fc.tuple(fc.oneof(cell, fc.constant(-1))), [board], "state.board,", {
        game: kit.fire,
        level: 3,
      }],
    ]
  ) {
    const cases = await sample(given);
    const [answers] = await printed(
      `print(json.dumps([${snakeCase(name)}(${python} *each) for each in ${
        JSON.stringify(cases)
      }]))`,
      where,
    );
    assert.deepEqual(JSON.parse(answers), cases.map((each) => kit[name](...first, ...each)), name);
  }
  const walks = await sample(fc.tuple(cell, cell));
  assert.deepEqual(
    await printed(
      `for a, b in ${
        JSON.stringify(walks)
      }: print(*(first_step(state.board, a, goal) for goal in (b, {b}, [b], [b, -1], lambda c: c == b)))`,
      { game: kit.fire, level: 3 },
    ),
    walks.map(([from, to]) =>
      Array(5).fill(kit.firstStep(board, from, (cell) => cell === to)).join(" ")
    ),
  );
});

Deno.test("a copy of the state can be changed and stepped, and the real one stays as it is", async () => {
  const state = kit.lander.start("level-1", kit.lander.levels[0].seed);
  state.ship.vy = -5;
  for (let i = 0; i < 30; i++) kit.lander.step(state, kit.UP);
  assert.deepEqual(
    await printed(`ahead = copy.deepcopy(state)
ship = ahead.ship
ship.vy = -5
for _ in range(30): lander.step(ahead, UP)
print(ahead.tick, ship.y, state.tick, state.ship.vy, lander.outcome(ahead))
memory.count = 1
print(memory["count"], end="")`),
    [`30 ${state.ship.y} 0 0 None`, "1"],
  );
  const round = { mode: "classic", seed: 7 };
  assert.deepEqual(
    await printed(`round = ${JSON.stringify(round)}
best = bot_play(lander, round, SKILLS.best)
print(replay(lander, round, best.inputs).outcome.score.landing_speed)
print(play_out(lander, round, lambda state: UP if state.tick < 9 else DOWN).inputs)`),
    [String(kit.botPlay(kit.lander, round).outcome.score.landingSpeed), "[[0, 1], [9, 0]]"],
  );
});

Deno.test("Python is given the fair view, whatever it asks the arcade for", async () => {
  assert.deepEqual(
    await printed(
      `from _bridge import ask
print(len(state.strikes), len(state.storm.route), hasattr(fire, "levels"))
for request in [("field", 0, "strikes"), ("field", 1, "constructor"), ("constructor",), ("copy", fire)]:
    try: print(ask(*request))
    except Exception: print("refused")`,
      { game: kit.fire },
    ),
    ["0 1 False", ...Array(4).fill("refused")],
  );
});

Deno.test("there is no way out to JavaScript, a file, a program or the network", async () => {
  for (
    const [source, cause] of [
      ["import js", /No module named 'js'/],
      ["import pyodide_js", /No module named/],
      ["import _pyodide_core", /No module named/],
      ["from pyodide.code import run_js\nrun_js('1')", /Error/],
      ["import ctypes", /cannot do that here/],
      ["import os\nos.system('ls')", /cannot do that here/],
      ["import os\nos.listdir('/')", /PermissionError/],
      ["open('/etc/passwd')", /PermissionError/],
      ["open('/lib/python314.zip', 'wb', 0).write(b'x')", /PermissionError/],
      ["import socket\nsocket.socket()", /PermissionError/],
      ["import os\nos._exit(0)", /cannot do that here/],
      ["lists = []\nwhile True: lists.append([0] * 10**6)", /MemoryError/],
    ]
  ) assert.match(await causeOf(source), cause, source);
  assert.deepEqual(await printed("import fractions\nprint(fractions.Fraction(2, 4))"), ["1/2"]);
});

Deno.test("nothing lasts from one round to the next, and the same code makes the same run anywhere", async () => {
  const source = `import builtins, datetime, os, random, sys, time, slow_burn
class Thing: pass
things = [Thing() for _ in range(9)]
print(hasattr(builtins, "left"), "wave" in sys.modules, slow_burn.UP, os.open("/lib/python314.zip", 0))
print(random.random(), os.urandom(4), time.time(), time.perf_counter(), datetime.datetime.now())
print(set("abcdefgh"), [things.index(each) for each in set(things)], id(things))
import wave
builtins.left, slow_burn.UP = True, 4
def pilot(): return random.choice([0, 1])`;
  const flown = async (number) => {
    const { logs, play: { inputs } } = await fly(
      "python",
      source,
      kit.lander,
      roundOf(kit.lander, number),
    );
    return { logs, inputs };
  };
  const first = await flown(1);
  assert.equal(first.logs[0], "False False 1 4");
  await causeOf(
    "import _runner, sys\n_runner.fly = sys.stdout = None\nhoard = [0] * 10**7\nimport os\nos.abort()",
  );
  assert.deepEqual(await flown(1), first);
  assert.notDeepEqual((await flown(2)).inputs, first.inputs);

  const [another, logs] = [await startPython(), []];
  const flight = new Flight({
    game: "lander",
    rulesVersion: kit.lander.rulesVersion,
    round: roundOf(kit.lander),
  }, true);
  another.run(source, (line) => logs.push(line), flight);
  assert.deepEqual({ logs, inputs: flight.play.inputs }, first);
});
