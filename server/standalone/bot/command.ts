// The `bot` command, which scores a pilot. docs/bots.md explains it.

import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { measureText, valueText } from "../../../components/ui/format.ts";
import { botPlay } from "../../../game/bots.ts";
import { type Course, coursesOf } from "../../../game/course.ts";
import { highestWon, prizesOf } from "../../../game/medals.ts";
import { MAX_SEED } from "../../../game/random.ts";
import { findGame, GAME_IDS, GAMES } from "../../../game/registry.ts";
import { SKILLS } from "../../../game/skill.ts";
import { messageOf } from "../../../protocol/problem.ts";
import { typedPath } from "../../http/process/flags.ts";
import { MAX_NAME_LENGTH } from "../../identity/names.ts";
import { randomSeed } from "../../runs/tickets.ts";
import type { Program } from "../program.ts";
import { printTable } from "../table.ts";
import { PilotProgram } from "./exec.ts";
import { PilotFile } from "./file.ts";
import { type Attempt, attempt } from "./pilot.ts";
import { BotServer } from "./server.ts";
import { openInBrowser, serveReplays } from "./watch.ts";

const HELP = `bot FILE   play the pilot in a .js or .py file on every level of its game
  --game GAME    ${GAME_IDS.join(", ")}; by default the file's own \`game\`, or else all
  --level LEVEL  only this one: a number, classic or daily
  --seed N       play that ground; it is Classic's, unless --level says otherwise
  --fair         give JavaScript only what a player can see, as the lab does and Python has
  --exec COMMAND in place of FILE: a program in any language; it needs --game
  --watch        serve each run as a replay, and open the first
  --submit URL   send the runs that scored to that arcade, as a bot's
  --name NAME    the bot's name there; the file's by default
  --seconds N    how long one round may take to work out; 10 by default`;

const WHOLE_VIEW =
  "The pilot was given the whole state, with any strikes and fires still to come. " +
  "Add --fair to give it only what the lab and tournaments do.";

const TEXT = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;
const OPTIONS = {
  game: TEXT,
  level: TEXT,
  submit: TEXT,
  name: TEXT,
  seconds: TEXT,
  seed: TEXT,
  exec: TEXT,
  fair: FLAG,
  watch: FLAG,
  help: FLAG,
};

function coursesFor(id: string | undefined, level: string | undefined): Course[] {
  const game = id === undefined ? undefined : findGame(id);
  if (id !== undefined && !game) {
    throw new Error(`The game must be one of ${GAME_IDS.join(", ")}, and it is ${id}.`);
  }
  const courses = (game ? [game] : GAMES).flatMap(coursesOf).filter((course) =>
    level === undefined
      ? course.level
      : course.ranked && [level, `level-${level}`].includes(course.mode)
  );
  if (courses.length === 0) {
    throw new Error(`There is no level ${level}. Give a number, classic or daily.`);
  }
  return courses;
}

function seedIn({ seed, submit }: { seed?: string; submit?: string }): number | undefined {
  if (seed === undefined) return undefined;
  if (submit !== undefined) {
    throw new Error("--seed cannot go with --submit: the server deals the ground.");
  }
  if (/^\d+$/.test(seed) && Number(seed) <= MAX_SEED) return Number(seed);
  throw new Error(`--seed takes a whole number from 0 to ${MAX_SEED}.`);
}

function report(attempts: Attempt[]): void {
  for (const [title, group] of Map.groupBy(attempts, ({ course }) => course.game.title)) {
    const rows = group.map(({ course, seed, score }) => {
      const { game, mode, label, rankings: [main] } = course;
      const shipped = Object.values(SKILLS).map((skill) =>
        botPlay(game, { mode, seed }, skill).outcome.score
      );
      const medal = highestWon(prizesOf(course, seed, score)) ?? "";
      return [
        seed === course.level?.seed ? label : `${label}, seed ${seed}`,
        score ? measureText(main, score) : "none",
        medal,
        ...shipped.map((score) => score ? valueText(main, score) : "none"),
      ];
    });
    printTable([title, "Yours", "Medal", "Weak bot", "Middling bot", "Best bot"], rows);
    for (
      const [pilotError, alike] of Map.groupBy(
        group,
        ({ failure, pilotError }) => pilotError ?? failure,
      )
    ) {
      if (pilotError) {
        console.log(`${alike.map(({ course }) => course.shortLabel).join(", ")}: ${pilotError}`);
      }
    }
  }
}

/** Returns whether the server accepted every run that scored. */
async function submitAll(server: BotServer, attempts: Attempt[]): Promise<boolean> {
  const scored = attempts.filter(({ score }) => score).sort((a, b) => a.ms - b.ms);
  console.log(
    scored.length > 0
      ? "Sending each run once it has had the time that it takes to play…"
      : "No run scored, so none is sent.",
  );
  let tookAll = scored.length > 0;
  for (const attempt of scored) {
    const outcome = await server.submit(attempt).catch((error) => {
      tookAll = false;
      return messageOf(error);
    });
    console.log(`${attempt.course.game.title} ${attempt.course.shortLabel}: ${outcome}`);
  }
  return tookAll;
}

export async function runBot(program: Program, dataFolder: string, args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: OPTIONS,
    allowPositionals: true,
  });
  if (values.help) return console.log(HELP);
  const { exec, fair = false } = values;
  if (positionals.length !== (exec === undefined ? 1 : 0)) throw new Error(HELP);
  if (exec !== undefined && !values.game) throw new Error("--exec needs --game as well.");
  const chosenSeed = seedIn(values);
  const seconds = Number(values.seconds ?? 10);
  if (!(seconds > 0 && seconds <= 86_400)) {
    throw new Error("--seconds takes a number above 0, up to 86400.");
  }
  const path = typedPath(positionals[0] ?? ".");
  const file = basename(exec?.trim().split(" ").at(-1) ?? path);
  const name = values.name ?? file.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH);
  const jar = Deno.env.get("BOT_COOKIES") ?? join(dataFolder, "bot-cookies.json");
  const server = values.submit === undefined ? undefined : new BotServer(values.submit, name, jar);

  using pilot = exec === undefined
    ? new PilotFile(program, path, seconds, fair)
    : new PilotProgram(exec, path, seconds);
  const ownGame = pilot instanceof PilotFile ? await pilot.load() : undefined;
  const level = values.level ?? (chosenSeed === undefined ? undefined : "classic");
  const attempts: Attempt[] = [];
  for (const course of coursesFor(values.game ?? ownGame, level)) {
    const seed = await server?.deal(course) ?? chosenSeed ?? course.level?.seed ?? randomSeed();
    attempts.push(await attempt(pilot, course, seed));
    if (pilot.stopped) break;
  }
  report(attempts);
  const hidesAnything = attempts.some(({ course }) => course.game.id !== "lander");
  if (pilot instanceof PilotFile && !pilot.isFair && hidesAnything) console.log(WHOLE_VIEW);
  const sent = !server || await submitAll(server, attempts);
  if (!values.watch) Deno.exit(sent && attempts.every(({ pilotError }) => !pilotError) ? 0 : 1);

  const urls = await serveReplays(program, name, attempts);
  for (const [i, { course }] of attempts.entries()) {
    console.log(`${course.game.title} ${course.shortLabel}: ${urls[i]}`);
  }
  console.log("Press Ctrl+C when you have seen enough.");
  await openInBrowser(urls[0]);
}
