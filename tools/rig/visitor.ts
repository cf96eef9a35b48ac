import { botPlay } from "../../game/bots.ts";
import { courseOf } from "../../game/course.ts";
import { LEFT, RIGHT, type Round, TICKS_PER_SECOND, toMs, UP } from "../../game/game.ts";
import { landerBot } from "../../game/lander/bot.ts";
import { lander } from "../../game/lander/mod.ts";
import { type Design, designOf, levelIdOf, type Mode, type RankedMode } from "../../game/modes.ts";
import { draftRound } from "../../game/proof.ts";
import type { Score } from "../../game/ranking.ts";
import type { GameId } from "../../game/registry.ts";
import { type Inputs, playOut } from "../../game/replay.ts";
import { type Skill, SKILLS } from "../../game/skill.ts";
import type { LevelLink, NewLevel } from "../../protocol/levels.ts";
import type { ScoreRequest } from "../../protocol/requests.ts";
import type { Arcade } from "../../server/boards/arcade.ts";
import { deviceIdOf } from "../../server/identity/player.ts";
import { gameNamed } from "../../server/runs/courses.ts";
import { issueTickets, randomSeed } from "../../server/runs/tickets.ts";
import { newToken } from "../../server/store/digest.ts";
import type { Server } from "./local.ts";

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** Empty unless the reply is JSON. */
  json: Record<string, unknown>;
}

let lastLuck = 0;

/** A server that outlives this process would refuse its runs as copies the next time. */
export function playUnlikeBefore(): void {
  lastLuck = randomSeed();
}

/** A bot's first attempt to end with a score. A bot that errs makes other mistakes each time. */
export function scoringRun(
  id: string,
  round: Round,
  skill: Skill = SKILLS.middling,
): { inputs: Inputs; score: Score; ticks: number; ms: number } {
  while (true) {
    const { inputs, outcome: { score }, state: { tick } } = botPlay(
      gameNamed(id),
      round,
      skill,
      ++lastLuck,
    );
    if (score) return { inputs, score, ticks: tick, ms: toMs(tick) };
  }
}

/**
 * A flight of Lander's level 1 that is as long as a run can be: it changes its buttons on every tick,
 * and lands only as time runs out. Each `variant` begins differently.
 */
export function longestRun(variant: number): Inputs {
  const bot = landerBot(SKILLS.best, variant);
  const round = { mode: "level-1", seed: lander.levels[0].seed } as const;
  return playOut(lander, round, (state) => {
    if (state.tick > lander.maxTicks - 15 * TICKS_PER_SECOND) return bot(state);
    if (state.tick < 16) return variant >> state.tick & 1 ? UP : 0;
    return (state.ship.vy < 0 ? UP : 0) | (state.tick % 2 ? LEFT : RIGHT);
  }).inputs;
}

/** A request that shares a level, with a bot's run as its proof. By default it is a copy of level 1. */
export function provenLevel(
  id: GameId,
  changes: Partial<Design> = {},
  skill = SKILLS.best,
): NewLevel {
  const level = { ...designOf(gameNamed(id).levels[0]), ...changes };
  return { game: id, level, inputs: scoringRun(id, draftRound(level), skill).inputs };
}

/** A run on a ticket dated two minutes ago, signed from the server's database, to send at once. */
export async function backdated(
  arcade: Arcade,
  visitor: Visitor,
  id: string,
  mode: RankedMode,
): Promise<ScoreRequest> {
  visitor.cookie ||= `player=${newToken()}`;
  const playerId = deviceIdOf(visitor.cookie.slice("player=".length));
  const earlier = { ...arcade, now: () => arcade.now() - 120_000 };
  const course = courseOf(gameNamed(id), mode);
  const [{ ticket, seed }] = await issueTickets(earlier, playerId, course, 1);
  const { inputs, score } = scoringRun(id, { mode, seed });
  return { ticket, name: visitor.name, inputs, score };
}

/** An API client with a cookie of its own. */
export class Visitor {
  cookie = "";

  constructor(public server: Server, readonly name = "Ada") {}

  async request(path: string, init: RequestInit = {}): Promise<Reply> {
    const headers = { cookie: this.cookie, ...init.headers };
    const response = await fetch(this.server.url + path, { redirect: "manual", ...init, headers });
    this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    const text = await response.text();
    const isJson = text !== "" && /[/+]json\b/.test(response.headers.get("content-type") ?? "");
    return {
      status: response.status,
      headers: response.headers,
      text,
      json: isJson ? JSON.parse(text) : {},
    };
  }

  send(path: string, body: unknown, headers: HeadersInit = {}, method = "POST"): Promise<Reply> {
    headers = { "content-type": "application/json", ...headers };
    return this.request(path, { method, headers, body: JSON.stringify(body) });
  }

  sendForm(path: string, fields: Record<string, string>): Promise<Reply> {
    return this.request(path, { method: "POST", body: new URLSearchParams(fields) });
  }

  /** Presses the button on the page of a host's or an admin's link. */
  enter(link: string): Promise<Reply> {
    return this.sendForm(new URL(link, this.server.url).pathname, { key: link });
  }

  async share(...asked: Parameters<typeof provenLevel>): Promise<LevelLink> {
    const { status, json, text } = await this.send("/api/levels", provenLevel(...asked));
    if (status >= 400) throw new Error(text);
    return json as LevelLink;
  }

  /** The round that a ticket deals, with its level if that is a shared one. */
  async roundOf(mode: Mode, seed: unknown): Promise<Round> {
    const id = levelIdOf(mode);
    const level = id ? (await this.request(`/api/levels/${id}`)).json.level as Design : undefined;
    return { mode, seed: Number(seed), level };
  }

  /** Gets a ticket, has a bot play it, and waits as long as the run takes. */
  async play(id: string, mode: RankedMode, skill?: Skill): Promise<ScoreRequest> {
    const { ticket, seed } = (await this.send("/api/tickets", { game: id, mode })).json;
    const { inputs, score, ms } = scoringRun(id, await this.roundOf(mode, seed), skill);
    await this.server.pass(ms);
    return { ticket: String(ticket), name: this.name, inputs, score };
  }

  async score(id: string, mode: RankedMode, skill?: Skill): Promise<Reply> {
    return await this.send("/api/scores", await this.play(id, mode, skill));
  }
}
