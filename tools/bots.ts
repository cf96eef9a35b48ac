// Prints the tables in docs/balance.md. The argument is the number of rounds for each cell.

import { coursesOf } from "../game/course.ts";
import { fire } from "../game/fire/mod.ts";
import { firebreak } from "../game/firebreak/mod.ts";
import type { Game } from "../game/game.ts";
import { lander } from "../game/lander/mod.ts";
import { levelOf, type Mode } from "../game/modes.ts";
import { SKILLS } from "../game/skill.ts";
import { printTable } from "../server/standalone/table.ts";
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
} from "./balance.ts";

const rounds = Number(Deno.args[0] ?? 200);
const percent = (count: number) => `${Math.round(100 * count / rounds)}%`;
const gold = (game: Game, mode: Mode) => levelOf(game.levels, mode)?.medals[2] ?? "";
const bySkill = (game: Game, mode: Mode) =>
  Object.values(SKILLS).map((skill) => scoresOf(game, mode, bot(game, skill), rounds));

printTable(
  ["Fire", "Idle", "Follows cloud", "Weak", "Middling", "Best", "Gold", "Best at 30.00"],
  coursesOf(fire).filter(({ ranked }) => ranked).map(({ mode, label }) => {
    const tricks = [idle(fire), cloudFollower].map((trick) => scoresOf(fire, mode, trick, rounds));
    const skills = bySkill(fire, mode);
    return [
      label,
      ...[...tricks, ...skills].map((scores) => medianOf(scores, "noFireSeconds").toFixed(2)),
      gold(fire, mode),
      percent(skills[2].filter((score) => score.noFireSeconds === 30).length),
    ];
  }),
);

// A planning bot costs some twenty times as much as the others.
const fewer = Math.ceil(rounds / 5);
printTable(
  ["Firebreak", "Idle", "Homes", "Chases", "Weak", "Middling", "Best", "Gold", "Late"],
  coursesOf(firebreak).filter(({ ranked }) => ranked).map(({ mode, shortLabel }) => {
    const skills = Object.values(SKILLS);
    const players = [idle(firebreak), homeCircler, flameChaser];
    players.push(...skills.map((skill) => bot(firebreak, skill)));
    const late = Math.min(...skills.map((skill) => lateShare(firebreak, mode, skill, fewer)));
    return [
      shortLabel,
      ...players.map((player) =>
        medianOf(scoresOf(firebreak, mode, player, fewer), "woodlandSaved")
      ),
      gold(firebreak, mode),
      `${Math.round(100 * late)}%`,
    ];
  }),
);

printTable(
  [
    "Lander",
    "Weak",
    "Middling",
    "Best",
    "Best, s",
    "Gold",
    "Hover, m/s",
    "Tied first",
  ],
  coursesOf(lander).filter(({ ranked }) => ranked).map(({ mode, label }) => {
    const skills = bySkill(lander, mode);
    // The same keys on the same ground are one run, and the server takes it from one player only.
    const runs = new Set<string>();
    const hovers = scoresOf(lander, mode, (round, attempt) => {
      const play = hoverer(round, attempt);
      return runs.size < runs.add(`${round.seed} ${play.inputs}`).size ? play : { inputs: [] };
    }, rounds);
    return [
      label,
      ...skills.map((scores) => percent(scores.length)),
      medianOf(skills[2], "flightSeconds").toFixed(2),
      gold(lander, mode),
      hovers.length ? Math.min(...hovers.map((score) => score.landingSpeed)).toFixed(3) : "no fuel",
      `${tiedAtTop(lander, lander.rankings[0], hovers)} of ${hovers.length}`,
    ];
  }),
);
