// Sends a pilot's runs to a server, as a bot's.

import { Buffer } from "node:buffer";
import { unescape } from "node:querystring";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Course } from "../../../game/course.ts";
import { api, pages } from "../../../protocol/paths.ts";
import { messageOf } from "../../../protocol/problem.ts";
import type { Receipt, Ticket } from "../../../protocol/responses.ts";
import { readClaims } from "../../../protocol/ticket.ts";
import { cleanName } from "../../identity/names.ts";
import type { Attempt } from "./pilot.ts";

export class BotServer {
  private origin: string;
  private name: string;
  /** For a proxy that has a login of its own. */
  private login: Record<string, string> = {};
  private jar: Record<string, string> = {};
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

  /** Gets a ticket, and answers with its seed. */
  async deal(course: Course): Promise<number> {
    const { game, mode } = course;
    const { ticket, seed, rulesVersion } = await this.send<Ticket>(api.tickets, {
      game: game.id,
      mode,
      bot: true,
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

  /** Waits until the run could have been played, as the server requires. Answers with its place. */
  async submit({ course, inputs, score, ms }: Attempt): Promise<string> {
    const { ticket, at } = this.tickets.get(course)!;
    await sleep(Math.max(at + ms - Date.now(), 0));
    const { name, origin } = this;
    const { ranks } = await this.send<Receipt>(api.scores, { ticket, name, inputs, score });
    const main = ranks.find(({ by }) => by === course.rankings[0].id);
    const board = origin + pages.board(course.game.id, { mode: course.mode, scope: "bots" });
    return main ? `rank ${main.rank} of ${main.total} bots, ${board}` : "saved";
  }

  private async send<Answer>(path: string, body: object): Promise<Answer> {
    const { origin, jar } = this;
    const label = `${origin} ${this.name}`;
    const headers = {
      "content-type": "application/json",
      "cookie": jar[label] ?? "",
      ...this.login,
    };
    const init = {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      redirect: "manual",
    } as const;
    const response = await fetch(origin + path, init).catch((error) => {
      throw new Error(`${origin} cannot be reached: ${messageOf(error.cause ?? error)}`);
    });
    const cookie = response.headers.getSetCookie().find((each) => each.startsWith("player="));
    if (cookie) jar[label] = cookie.split(";")[0];
    const { status } = response;
    const json = Object(await response.json().catch(() => {}));
    if (response.ok && (json.ticket || json.runId)) return json;
    if (status === 401) {
      throw new Error(
        `${origin} wants a login. Put it in the address: ${
          origin.replace("//", "//NAME:PASSWORD@")
        }`,
      );
    }
    throw new Error(
      json.detail ? `Refused: ${json.detail}` : `${origin} is no arcade: it answered ${status}.`,
    );
  }
}
