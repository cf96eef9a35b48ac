// A room with bots as its members, driven through the API.

import { Flight } from "../../client/pilot/flight.ts";
import { UP } from "../../game/game.ts";
import type { Inputs } from "../../game/replay.ts";
import { type Skill, SKILLS } from "../../game/skill.ts";
import { LANGUAGES, USUAL_LANGUAGE } from "../../protocol/pilots.ts";
import type { ScoreRequest } from "../../protocol/requests.ts";
import type { HeatPlan, NewHeat, RoomChange, RoomView } from "../../protocol/rooms.ts";
import type { HandIn, Tournament } from "../../protocol/tournaments.ts";
import type { Server } from "./local.ts";
import { type Reply, scoringRun, Visitor } from "./visitor.ts";

/** The least that counts as playing a round in a forest. Those who all play it tie. */
export const ONE_STEP: Inputs = [[0, UP], [1, 0]];

const BIRDS =
  "Auk Crane Dipper Egret Finch Grebe Heron Ibis Jay Kite Lark Merlin Nuthatch Osprey Puffin Quail Raven Swift Tern Wren";

/** The solution to one of the lab's lessons. */
export function lessonSolution(game: string, lesson: number, language = USUAL_LANGUAGE): string {
  return Deno.readTextFileSync(
    new URL(
      `../../examples/lessons/${game}-${lesson}.${LANGUAGES[language].extension}`,
      import.meta.url,
    ),
  );
}

/** Names that are plainly no person's. */
export function botName(index: number): string {
  const birds = BIRDS.split(" ");
  return `${birds[index % birds.length]} bot ${Math.floor(index / birds.length) + 1}`;
}

function expect(status: number, reply: Reply): Reply["json"] {
  if (reply.status !== status) throw new Error(`Expected ${status}, and got ${reply.text}`);
  return reply.json;
}

export class TestRoom {
  readonly members: Visitor[] = [];

  private constructor(readonly host: Visitor, readonly code: string, readonly hostUrl: string) {}

  static async open(
    server: Server,
    members = 0,
    host = new Visitor(server, "Host"),
  ): Promise<TestRoom> {
    const { code, hostUrl } = expect(201, await host.send("/api/rooms", { title: "Friday cup" }));
    const room = new TestRoom(host, String(code), String(hostUrl));
    for (let i = 0; i < members; i++) await room.admit(botName(i));
    return room;
  }

  get path(): string {
    return `/api/rooms/${this.code}`;
  }

  async admit(name: string, server = this.host.server): Promise<Visitor> {
    const member = new Visitor(server, name);
    expect(201, await member.send(`${this.path}/members`, { name }));
    this.members.push(member);
    return member;
  }

  change(change: RoomChange): Promise<Reply> {
    return this.host.send(this.path, change, {}, "PATCH");
  }

  async addHeat(heat: Partial<NewHeat> = {}): Promise<HeatPlan> {
    const asked = { game: "lander", mode: "level-1", seconds: 300, ...heat };
    return expect(201, await this.host.send(`${this.path}/heats`, asked)) as HeatPlan;
  }

  endHeat({ heat }: HeatPlan): Promise<Reply> {
    return this.host.send(
      `${this.path}/heats/${heat}`,
      { state: "closed" },
      {},
      "PATCH",
    );
  }

  ticket(member: Visitor, { game, mode, heat }: HeatPlan): Promise<Reply> {
    return member.send("/api/tickets", { game, mode, room: this.code, heat });
  }

  /** Has a bot play a new ticket. The run can be sent once `ms` have passed. */
  async play(
    member: Visitor,
    plan: HeatPlan,
    skill?: Skill,
  ): Promise<ScoreRequest & { ms: number }> {
    const { ticket, seed } = expect(201, await this.ticket(member, plan));
    const round = { ...plan, ...await member.roundOf(plan.mode, seed) };
    const { inputs, score, ms } = scoringRun(plan.game, round, skill);
    return { ticket: String(ticket), inputs, score, ms };
  }

  /** Everyone plays one round at the same time. */
  async playAll(plan: HeatPlan, members = this.members): Promise<Reply[]> {
    const skills = [SKILLS.weak, SKILLS.middling];
    const runs = await Promise.all(
      members.map((member, i) => this.play(member, plan, skills[i % 2])),
    );
    await this.host.server.pass(Math.max(...runs.map(({ ms }) => ms)));
    return await Promise.all(members.map((member, i) => member.send("/api/scores", runs[i])));
  }

  handIn(member: Visitor, { heat }: HeatPlan, source: string, language?: string): Promise<Reply> {
    return member.send(
      `${this.path}/heats/${heat}/bot`,
      { source, language },
      {},
      "PUT",
    );
  }

  /** Does what the host's browser would, with the pilots flown in this process. They must be trusted. */
  async runTournament({ heat }: HeatPlan): Promise<void> {
    const tournament = expect(
      200,
      await this.host.request(`${this.path}/heats/${heat}/bots`),
    ) as Tournament;
    for (const { member } of tournament.handIns) {
      const path = `${this.path}/heats/${heat}/bots/${member}`;
      const { source, handedInAt } = expect(200, await this.host.request(path)) as HandIn;
      const { default: pilot } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
      for (const [i, seed] of tournament.seeds!.entries()) {
        const flight = new Flight({ ...tournament, round: { ...tournament, seed } }, true);
        const error = flight.fly(pilot, () => ({}))?.text;
        const rounds = [{ round: i + 1, inputs: flight.play.inputs, error, lastTick: flight.tick }];
        expect(204, await this.host.send(path, { handedInAt, rounds }));
      }
    }
  }

  async view(viewer = this.host): Promise<RoomView> {
    return expect(200, await viewer.request(this.path)) as RoomView;
  }
}
