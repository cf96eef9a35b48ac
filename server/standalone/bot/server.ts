// Sends a pilot's runs to a server, as a bot's.

import { Buffer } from "node:buffer";
import { dirname } from "node:path";
import { unescape } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { call } from "../../../client/net/call.ts";
import type { Course } from "../../../game/course.ts";
import type { AnswerOf, EndpointName, RequestOf } from "../../../protocol/endpoints/all.ts";
import { pages } from "../../../protocol/paths.ts";
import { messageOf } from "../../../protocol/problem.ts";
import { readClaims } from "../../../protocol/ticket.ts";
import { cleanName } from "../../identity/names.ts";
import type { Attempt } from "./pilot.ts";

export class BotServer {
  private origin: string;
  private name: string;
  /** For a proxy that has a login of its own. */
  private login: Record<string, string> = {};
  private jar: Record<string, string> = {};
  /** What to say if the last request turns out to have no verdict. */
  private trouble = "";
  private tickets = new Map<Course, { ticket: string; at: number }>();

  /** A bot keeps its cookie at `jarPath`, so that it is the same player the next time. */
  constructor(address: string, name: string, private jarPath: string) {
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol)) {
      throw new Error(
        `--submit takes an address such as http://127.0.0.1:8000, and got ${address}.`,
      );
    }
    this.origin = url.origin;
    this.name = cleanName(name);
    const login = Buffer.from(unescape(`${url.username}:${url.password}`)).toString("base64");
    if (url.username) this.login = { authorization: `Basic ${login}` };
    try {
      this.jar = { ...JSON.parse(Deno.readTextFileSync(jarPath)) };
    } catch { /* It has never sent a run. */ }
  }

  /** Gets a ticket, and returns its seed. */
  async deal(course: Course): Promise<number> {
    const { game, mode } = course;
    const { ticket, seed, rulesVersion } = await this.send("POST /api/tickets", {
      body: { game: game.id, mode, bot: true },
    });
    if (!readClaims(ticket).bot || rulesVersion !== game.rulesVersion) {
      throw new Error(
        `${this.origin} runs another release, with other rules or no boards for bots.`,
      );
    }
    this.tickets.set(course, { ticket, at: Date.now() });
    await Deno.mkdir(dirname(this.jarPath), { recursive: true });
    await Deno.writeTextFile(this.jarPath, JSON.stringify(this.jar), { mode: 0o600 });
    return seed;
  }

  /** Waits until the run could have been played, as the server requires. Returns its rank. */
  async submit({ course, inputs, score, ms }: Attempt): Promise<string> {
    const { ticket, at } = this.tickets.get(course)!;
    await sleep(Math.max(at + ms - Date.now(), 0));
    const { name, origin } = this;
    const { ranks } = await this.send("POST /api/scores", {
      body: { ticket, name, inputs, score },
    });
    const main = ranks.find(({ by }) => by === course.rankings[0].id);
    const board = origin + pages.board(course.game.id, { mode: course.mode, scope: "bots" });
    return main ? `rank ${main.rank} of ${main.total} bots, ${board}` : "saved";
  }

  private async send<Name extends EndpointName>(
    name: Name,
    request: RequestOf<Name>,
  ): Promise<AnswerOf<Name>> {
    const { value, reason } = await call(this, name, request);
    if (value) return value;
    throw new Error(reason ? `Refused: ${reason}` : this.trouble);
  }

  /** Sends a request as a browser would, adding the origin, the login and the cookie. */
  async fetch(path: string, init: RequestInit): Promise<Response> {
    const { origin, jar } = this;
    const label = `${origin} ${this.name}`;
    const headers = { ...init.headers, cookie: jar[label] ?? "", ...this.login };
    const response = await fetch(origin + path, { ...init, headers, redirect: "manual" }).catch(
      (error) => {
        this.trouble = `${origin} cannot be reached: ${messageOf(error.cause ?? error)}`;
        throw error;
      },
    );
    const cookie = response.headers.getSetCookie().find((each) => each.startsWith("player="));
    if (cookie) jar[label] = cookie.split(";")[0];
    const withLogin = origin.replace("//", "//NAME:PASSWORD@");
    this.trouble = response.status === 401
      ? `${origin} wants a login. Put it in the address: ${withLogin}`
      : `${origin} is no arcade: it answered ${response.status}.`;
    return response;
  }
}
