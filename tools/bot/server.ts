// Sends a pilot's runs to a server, as a bot's.

import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Course } from "../../game/course.ts";
import { api, pages } from "../../protocol/paths.ts";
import { messageOf } from "../../protocol/problem.ts";
import type { Receipt, Ticket } from "../../protocol/responses.ts";
import { readClaims } from "../../protocol/ticket.ts";
import { cleanName } from "../../server/identity/names.ts";
import { ROOT } from "../../server/standalone/app.ts";
import { Visitor } from "../rig/visitor.ts";
import type { Attempt } from "./pilot.ts";

/** A bot keeps its cookie here, so that it is the same player the next time. */
const JAR = Deno.env.get("BOT_COOKIES") ?? join(ROOT, "data", "bot-cookies.json");

export class BotServer {
  private visitor: Visitor;
  private jar: Record<string, string> = {};
  private tickets = new Map<Course, { ticket: string; at: number }>();

  constructor(url: string, name: string) {
    if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
      throw new Error(`--submit takes an address such as http://127.0.0.1:8000, and got ${url}.`);
    }
    this.visitor = new Visitor({ url: new URL(url).origin, pass: sleep }, cleanName(name));
    try {
      this.jar = { ...JSON.parse(Deno.readTextFileSync(JAR)) };
    } catch { /* It has never sent a run. */ }
    this.visitor.cookie = this.jar[this.label] ?? "";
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
        `${this.visitor.server.url} runs another release, with other rules or no boards for bots.`,
      );
    }
    this.tickets.set(course, { ticket, at: Date.now() });
    this.jar[this.label] = this.visitor.cookie;
    await Deno.mkdir(dirname(JAR), { recursive: true });
    await Deno.writeTextFile(JAR, JSON.stringify(this.jar), { mode: 0o600 });
    return seed;
  }

  /** Waits until the run could have been played, as the server requires. Answers with its place. */
  async submit({ course, inputs, score, ms }: Attempt): Promise<string> {
    const { ticket, at } = this.tickets.get(course)!;
    await sleep(Math.max(at + ms - Date.now(), 0));
    const { name, server } = this.visitor;
    const { ranks } = await this.send<Receipt>(api.scores, { ticket, name, inputs, score });
    const main = ranks.find(({ by }) => by === course.rankings[0].id);
    const board = server.url + pages.board(course.game.id, { mode: course.mode, scope: "bots" });
    return main ? `rank ${main.rank} of ${main.total} bots, ${board}` : "saved";
  }

  private get label(): string {
    return `${this.visitor.server.url} ${this.visitor.name}`;
  }

  private async send<Answer>(path: string, body: object): Promise<Answer> {
    const { url } = this.visitor.server;
    const { status, json } = await this.visitor.send(path, body).catch((error) => {
      throw new Error(`${url} cannot be reached: ${messageOf(error.cause ?? error)}`);
    });
    if (status < 300 && (json.ticket || json.runId)) return json as Answer;
    throw new Error(
      json.detail ? `Refused: ${json.detail}` : `${url} is no arcade: it answered ${status}.`,
    );
  }
}
