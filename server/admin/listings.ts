// The commands that only show something. Names are quoted, so that none can pass for another line.

import { GAME_IDS } from "../../game/registry.ts";
import { timeText } from "../../protocol/calendar.ts";
import { levelPages, pages } from "../../protocol/paths.ts";
import type { RunSummary } from "../boards/records.ts";
import type { Player } from "../identity/records.ts";
import { featuredLevels, type FoundLevel, hiddenLevels } from "../levels/catalogue.ts";
import { chartedDates, playersIn, playsIn, readActivity } from "../runs/activity.ts";
import type { Store } from "../store/store.ts";
import {
  describe,
  findPlayers,
  latestLog,
  type ListedRoom,
  listRooms,
  newestNames,
  onePlayer,
  runsOf,
} from "./lookups.ts";
import { openReports, reportedLevels } from "./reports.ts";

const LINES = 100;

function playerLine(player: Player): string {
  const { banned, bot, resetNames } = player;
  const notes = [
    banned && "banned",
    bot && "moved to the bots",
    resetNames && `was ${JSON.stringify(resetNames)}`,
  ];
  return [describe(player), ...notes.filter(Boolean)].join(", ");
}

function runLine({ id, at, game, mode, score, bot, hidden, unranked }: RunSummary): string {
  const notes = [bot && "bot", hidden && "hidden", unranked && "unranked"].filter(Boolean);
  return [timeText(at), game, mode, JSON.stringify(score), ...notes, pages.replay(id)].join("  ");
}

function levelLine({ record: { id, game, design }, author, state }: FoundLevel): string {
  const by = author ? [`by ${playerLine(author)}`] : [];
  return [levelPages.level(id), game, JSON.stringify(design.name), state, ...by].join("  ");
}

function roomLine({ code, title, members, heats, usedAt }: ListedRoom): string {
  return `${code}  ${JSON.stringify(title)}  ${members} members, ${heats} heats, ${
    timeText(usedAt)
  }`;
}

function countsText(counts: [string, number][]): string {
  return counts.map(([reason, count]) => `${reason} ×${count}`).join(", ");
}

export const LISTINGS: Record<string, (store: Store, argument: string) => Promise<string[]>> = {
  find: async (store, typed) => (await findPlayers(store, typed)).map(playerLine),
  names: async (store) => (await newestNames(store, LINES)).map(playerLine),
  runs: async (store, typed) =>
    (await runsOf(store, (await onePlayer(store, typed)).id)).map(runLine),

  reports: async (store) =>
    (await openReports(store)).map(({ counts, player, run }) =>
      `${countsText(counts)}: ${playerLine(player)}\n  ${runLine(run)}`
    ),

  async levels(store) {
    const reported = (await reportedLevels(store)).map((level) =>
      `${countsText(level.counts)}: ${levelLine(level)}`
    );
    return [
      ...reported,
      ...(await hiddenLevels(store)).map(levelLine),
      ...(await featuredLevels(store)).map((level) => `featured: ${levelLine(level)}`),
    ];
  },

  async rooms(store) {
    const { active, idle } = await listRooms(store);
    return [...active.map(roomLine), ...idle.map((room) => `${roomLine(room)}, idle`)];
  },

  log: async (store) =>
    (await latestLog(store, LINES)).map(({ at, by, action, subject }) =>
      `${timeText(at)}  by ${by}: ${action} ${subject}`
    ),

  async activity(store) {
    const activity = await readActivity(store, chartedDates(store.now())[0]);
    return [...activity].flatMap(([date, day]) => {
      const modes = [...day.keys()].filter((name) => name.startsWith("plays ")).map((name) =>
        name.split(" ").slice(1)
      );
      return [[], ...GAME_IDS.map((id) => [id]), ...modes].filter((part) =>
        playsIn(day, ...part) > 0
      )
        .map((part) =>
          `${date}  ${part.join(" ") || "all"}: ${playsIn(day, ...part)} plays, ${
            playersIn(day, ...part)
          } players`
        );
    });
  },
};
