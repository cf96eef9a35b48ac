// Prints the tables for crews in docs/balance.md. The argument is the number of rounds for each cell.

import { handBot, type HandPilot, playCrew } from "../game/firebreak/crew/bot.ts";
import { CREW_GROUNDS } from "../game/firebreak/crew/grounds.ts";
import { shareStanding, STARS } from "../game/firebreak/crew/rules.ts";
import { DIRECTIONS } from "../game/game.ts";
import type { Mode } from "../game/modes.ts";
import { pick } from "../game/random.ts";
import { type Skill, SKILLS } from "../game/skill.ts";
import { printTable } from "../server/standalone/table.ts";

const rounds = Number(Deno.args[0] ?? 9);
const SIZES = [1, 2, 8, 40];

type Maker = (luck: number) => HandPilot;

const crewOf = (size: number, skill: Skill): Maker[] => Array(size).fill(handBot.bind(null, skill));
const idle: Maker = () => () => 0;
/** Holds a key at random, and another every half second. */
const beginner: Maker = (luck) => ({ tick }) =>
  pick({ seed: 1000 * luck + Math.floor(tick / 30) }, DIRECTIONS);

/** The shares of the trees that are left, from the least. Every cell has the same seeds. */
function sharesOf(mode: Mode, crew: Maker[]): number[] {
  return Array.from({ length: rounds }, (_, seed) => {
    const pilots = crew.map((make, i) => make(100 * seed + i));
    return shareStanding(playCrew({ mode, seed }, pilots).state);
  }).sort((a, b) => a - b);
}

const median = (shares: number[]) => shares[shares.length >> 1];

printTable(
  ["Ground", "Nobody", "Weak", "Middling", "Best", "The best alone holds"],
  CREW_GROUNDS.map(({ mode, name }) => {
    const bySkill = Object.values(SKILLS).map((skill) =>
      SIZES.map((size) => sharesOf(mode, crewOf(size, skill)))
    );
    const held = bySkill[2][0].filter((share) => share >= STARS[0]).length;
    return [
      name,
      median(sharesOf(mode, [idle])),
      ...bySkill.map((cells) => cells.map(median).join(", ")),
      `${held} of ${rounds}`,
    ];
  }),
);

printTable(
  ["Middling hands", "Alone", "And one idle", "And a beginner", "And a weak one", "And one more"],
  [1, 2, 4, 8, 16, 39].map((size) => {
    const added = [[], [idle], [beginner], crewOf(1, SKILLS.weak), crewOf(1, SKILLS.middling)];
    const mean = (shares: number[]) => (shares.reduce((a, b) => a + b) / rounds).toFixed(1);
    return [
      size,
      ...added.map((more) =>
        mean(sharesOf(CREW_GROUNDS[0].mode, [...crewOf(size, SKILLS.middling), ...more]))
      ),
    ];
  }),
);
