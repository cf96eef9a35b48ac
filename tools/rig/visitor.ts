import { botPlay } from "../../game/bots.ts";
import { TICKS_PER_SECOND } from "../../game/game.ts";
import type { RankedMode } from "../../game/modes.ts";
import { type Skill, SKILLS } from "../../game/skill.ts";
import { gameNamed } from "../../leaderboard/boards.ts";
import type { Submission } from "../../leaderboard/submit.ts";
import type { Server } from "./local.ts";

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** Empty unless the reply is JSON. */
  json: Record<string, unknown>;
}

let lastLuck = Date.now() % 1e9;

/** An API client with a cookie of its own. */
export class Visitor {
  cookie = "";

  constructor(public server: Server, readonly name = "Ada") {}

  async request(path: string, init: RequestInit = {}): Promise<Reply> {
    const headers = { cookie: this.cookie, ...init.headers };
    const response = await fetch(this.server.url + path, { redirect: "manual", ...init, headers });
    this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    const text = await response.text();
    const isJson = text !== "" && response.headers.get("content-type")?.includes("json");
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

  /** Gets a ticket, has a bot play it, and waits as long as the run takes. */
  async play(id: string, mode: RankedMode, skill: Skill = SKILLS.middling): Promise<Submission> {
    const { ticket, seed } = (await this.send("/api/tickets", { game: id, mode })).json;
    while (true) {
      const { inputs, outcome, state } = botPlay(
        gameNamed(id),
        { mode, seed: Number(seed) },
        skill,
        ++lastLuck,
      );
      if (!outcome.score) continue;
      await this.server.pass(state.tick * 1000 / TICKS_PER_SECOND);
      return { ticket: String(ticket), name: this.name, inputs, score: outcome.score };
    }
  }

  async score(id: string, mode: RankedMode, skill?: Skill): Promise<Reply> {
    return await this.send("/api/scores", await this.play(id, mode, skill));
  }
}
