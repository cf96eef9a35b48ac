// Pins a bot's run of each course that has none, so that a test notices if its results change.

import { coursesOf } from "../game/course.ts";
import { GAMES } from "../game/registry.ts";
import { packInputs } from "../server/runs/packed-inputs.ts";
import { scoringRun } from "./rig/visitor.ts";

const fixture = (name: string) => new URL(`../tests/fixtures/${name}`, import.meta.url);
const read = (name: string): Record<string, unknown>[] =>
  JSON.parse(Deno.readTextFileSync(fixture(name)));

const pinned = read("runs.json");
const known = [...read("runs-v1.json"), ...pinned];
for (const { game: { id, rulesVersion }, mode, level } of GAMES.flatMap(coursesOf)) {
  const isThis = (run: Record<string, unknown>) =>
    run.game === id && run.mode === mode && run.rulesVersion === rulesVersion;
  if (known.some(isThis)) continue;
  const round = { mode, seed: level?.seed ?? 1 };
  const { inputs, score } = scoringRun(id, round);
  pinned.push({ game: id, rulesVersion, ...round, score, inputs: packInputs(inputs) });
  console.log(`Pinned ${id} ${mode} under rules ${rulesVersion}.`);
}
const lines = pinned.map((run) => JSON.stringify(run));
Deno.writeTextFileSync(fixture("runs.json"), `[\n${lines.join(",\n")}\n]\n`);
