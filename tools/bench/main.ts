// Prints the figures in docs/performance.md: `deno task bench [PLAYERS] [GROUP…]`.

import { cpus, totalmem } from "node:os";
import { orExit } from "../../server/http/process/listen.ts";
import { printTable } from "../../server/standalone/table.ts";
import { benchBackup } from "./backup.ts";
import { benchBoards } from "./boards.ts";
import { benchClasses, benchCosts } from "./costs.ts";
import { benchCrowd } from "./crowd.ts";
import { benchDistance } from "./distance.ts";
import { benchFrames } from "./frames.ts";
import { benchLab, benchTournaments } from "./lab.ts";
import { benchLeaks } from "./leaks.ts";
import { benchLevels } from "./levels.ts";
import { benchNeighbours } from "./neighbours.ts";
import { benchRooms } from "./rooms.ts";
import type { Row } from "./row.ts";
import { benchSeasons } from "./seasons.ts";
import { benchCrewFrames, benchTogether } from "./together.ts";
import { benchTraffic } from "./traffic.ts";
import { benchUpkeep } from "./upkeep.ts";
import { benchVerifying } from "./verifying.ts";
import { benchWatching } from "./watching.ts";
import { benchWeight } from "./weight.ts";

const GROUPS: Record<string, (players: number) => AsyncIterable<Row>> = {
  frames: benchFrames,
  weight: benchWeight,
  verifying: benchVerifying,
  levels: benchLevels,
  lab: benchLab,
  tournaments: benchTournaments,
  boards: benchBoards,
  upkeep: benchUpkeep,
  backup: benchBackup,
  traffic: benchTraffic,
  crowd: benchCrowd,
  rooms: benchRooms,
  together: benchTogether,
  crews: benchCrewFrames,
  seasons: benchSeasons,
  neighbours: benchNeighbours,
  costs: benchCosts,
  classes: benchClasses,
  watching: benchWatching,
  distance: benchDistance,
  leaks: benchLeaks,
};

await orExit(async () => {
  const players = Number(Deno.args.find((arg) => /^\d+$/.test(arg)) ?? 100_000);
  const asked = Deno.args.filter((arg) => !/^\d+$/.test(arg));
  if (players < 1000 || asked.some((name) => !Object.hasOwn(GROUPS, name))) {
    throw new Error(
      `Expected 1000 or more players, and any of: ${Object.keys(GROUPS).join(", ")}.`,
    );
  }
  const rows: string[][] = [];
  for (const name of asked.length > 0 ? asked : Object.keys(GROUPS)) {
    console.error(`Measuring ${name}…`);
    for await (const { what, ours, baseline, result, target, met } of GROUPS[name](players)) {
      const verdict = met === false ? `**${target}: missed**` : target;
      rows.push([what, ours, baseline, result, verdict]);
    }
  }
  printTable(["What", "Measured", "Baseline", "Result", "Target"], rows);
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`${cpus().length} cores of ${cpus()[0].model}, ${memory}, Deno ${Deno.version.deno}`);
});
