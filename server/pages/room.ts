// What a room's pages show, and what their forms do.

import { readRound } from "../../client/play/asked-round.ts";
import type { DeskProps } from "../../components/rooms/desk/Desk.tsx";
import type { GameOffer } from "../../components/rooms/desk/HeatForm.tsx";
import type { OwnRoom } from "../../components/rooms/OwnRooms.tsx";
import type { Invitation, RoomProps } from "../../components/rooms/parts.tsx";
import type { Refused } from "../../components/rooms/RoomForms.tsx";
import type { ScreenProps } from "../../components/rooms/screen/Screen.tsx";
import type { JoinProps } from "../../components/rooms/seat/Join.tsx";
import type { SeatProps } from "../../components/rooms/seat/Seat.tsx";
import { coursesOf, heatCourse } from "../../game/course.ts";
import { CREW_GROUNDS } from "../../game/firebreak/crew/grounds.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import { GAMES } from "../../game/registry.ts";
import { heatsAt, timeOf } from "../../protocol/heats.ts";
import { roomPages } from "../../protocol/paths.ts";
import { Problem } from "../../protocol/problem.ts";
import type { Audience } from "../../protocol/rooms.ts";
import { readSummary } from "../boards/progress.ts";
import type { Context, PageData } from "../http/context.ts";
import {
  hostUrlOf,
  insiderVisit,
  makeRoom,
  roomAsked,
  type Visit,
} from "../http/features/rooms.ts";
import { sandboxUrls } from "../http/features/sandbox.ts";
import { handOn } from "../http/features/sign-in.ts";
import { callerOf } from "../http/guards/admission.ts";
import { visitorOf, welcome } from "../http/guards/cookie.ts";
import { readForm, seeOther } from "../http/messages/body.ts";
import { needCookie, orRefused, PRIVATE } from "../http/messages/forms.ts";
import { sharedOrigin } from "../http/messages/network.ts";
import { qrOf } from "../http/messages/qr.ts";
import { plainName } from "../identity/names.ts";
import { landingOf } from "../rooms/class/own-tasks.ts";
import { asFriendly } from "../rooms/live/friends.ts";
import { claimOf, claimSeat } from "../rooms/members/claims.ts";
import { cleanMemberName, joinRoom } from "../rooms/members/members.ts";
import { teamsAt } from "../rooms/members/teams.ts";
import { roomRecordsOf } from "../rooms/of-player.ts";
import { isHost, seatOf } from "../rooms/rooms.ts";
import { planOf, viewFor } from "../rooms/views/view.ts";
import { gameNamed } from "../runs/courses.ts";

export type PlayPage = { join: JoinProps } | { seat: SeatProps };
export type RoomPage = PlayPage | { desk: DeskProps };

const NAMELESS_MAKER = "Player 1";

const OFFERS: GameOffer[] = GAMES.map((game) => ({
  id: game.id,
  title: game.title,
  courses: coursesOf(game).map((course) => ({
    mode: course.mode,
    label: heatCourse(course).label,
    isFixed: !!course.level,
    dials: course.seeding === "chosen" ? game.dials : undefined,
  })),
  crewGrounds: game === firebreak
    ? CREW_GROUNDS.map(({ mode, name }) => ({ mode, label: name, isFixed: true }))
    : undefined,
}));

export async function showRoom(ctx: Context): Promise<PageData<RoomPage>> {
  const visit = await roomAsked(ctx);
  const { snapshot, snapshot: { room }, code, playerId } = visit;
  if (!isHost(snapshot, playerId) || (room.friendly && !ctx.url.searchParams.has("desk"))) {
    return await showSeat(ctx, visit);
  }
  await welcome(ctx);
  ctx.state.head = { title: room.title };
  const desk = {
    invitation: invitationTo(ctx, code),
    hostUrl: hostUrlOf(ctx, room),
    games: OFFERS,
    urls: sandboxUrls(ctx),
  };
  return { data: { desk: { ...await propsOf(ctx, visit, "desk"), ...desk } }, headers: PRIVATE };
}

export async function showSeat(
  ctx: Context,
  visit: Visit,
  refused?: Refused,
): Promise<PageData<PlayPage>> {
  const { snapshot, snapshot: { room, room: { title } }, code, playerId } = visit;
  const visitor = await visitorOf(ctx);
  if (!seatOf(snapshot, playerId) || refused?.code === "other-player") {
    ctx.state.head = { title, description: `Join “${title}”, and play for its podium.` };
    const claim = claimOf(snapshot, playerId);
    const wasDenied = ctx.url.searchParams.has("asked") && !claim && !refused;
    const join = {
      code,
      title,
      locked: room.locked && !isHost(snapshot, playerId),
      teams: teamsAt(room).map(({ name }) => name),
      isShared: !!room.resultsKey,
      hasPlayed: heatsAt(room.heats, ctx.state.site.rooms.store.now(), "closed").length > 0,
      claim,
      wasDenied,
      refused,
      knownAs: room.friendly && !refused && !room.locked && !claim && !wasDenied
        ? (await readSummary(ctx.state.site.arcade, visitor)).name || undefined
        : undefined,
    };
    return { data: { join } };
  }
  ctx.state.head = { title, fills: "seat", sendsRuns: true };
  const invitation = room.friendly && invitationTo(ctx, code);
  const summary = await readSummary(ctx.state.site.arcade, visitor);
  return {
    data: { seat: { ...await propsOf(ctx, visit, "member"), summary, invitation } },
    headers: PRIVATE,
  };
}

export async function joinFromPage(ctx: Context): Promise<Response | PageData<PlayPage>> {
  const typed = Object.fromEntries(await readForm(ctx.req));
  const visit = await roomAsked(ctx);
  return await orRefused(
    () => join(ctx, visit, typed),
    async (detail, code) =>
      showSeat(ctx, { ...visit, playerId: await welcome(ctx) }, { typed, detail, code }),
  );
}

export async function join(
  ctx: Context,
  visit: Visit,
  { name = "", team, claim, "hand-on": handsOn }: Refused["typed"],
): Promise<Response> {
  const { snapshot, code, playerId } = visit;
  const { rooms } = ctx.state.site;
  needCookie(ctx, "a seat");
  const seated = !claim && seatOf(snapshot, playerId)?.value.name;
  if (seated && name.trim() && plainName(cleanMemberName(name)) !== plainName(seated)) {
    if (!handsOn) {
      throw new Problem("other-player", `This browser has the seat of ${seated} in that room.`);
    }
    await handOn(ctx, playerId!);
  }
  const caller = await callerOf(ctx);
  if (claim) await claimSeat(rooms, caller, code, name);
  else if (!seated || name.trim()) await joinRoom(rooms, caller, snapshot.room, { name, team });
  if (snapshot.room.teaching && !claim) {
    return seeOther(await landingOf(rooms, code, caller.playerId));
  }
  return seeOther(
    isHost(snapshot, playerId) && !snapshot.room.friendly
      ? roomPages.play(code)
      : roomPages.room(code),
  );
}

/** Makes a room for friends from the address of the game's page, and seats its maker there. */
export async function makeTogether(ctx: Context, path: string, repeatMs: number): Promise<string> {
  const { arcade, rooms } = ctx.state.site;
  const [page, query] = path.split("?");
  const game = gameNamed(page.slice(1));
  const { course: { mode }, settings } = readRound(game, new URLSearchParams(query));
  const furnish = asFriendly.bind(null, { game: game.id, mode, settings });
  const room = await makeRoom(ctx, `${game.title} with friends`, { repeatMs, furnish });
  const { name } = await readSummary(arcade, await visitorOf(ctx));
  await joinRoom(rooms, await callerOf(ctx), room, { name: name || NAMELESS_MAKER });
  return roomPages.room(room.code);
}

export async function showScreen(ctx: Context): Promise<PageData<ScreenProps>> {
  const visit = await insiderVisit(ctx);
  ctx.state.head = { title: visit.snapshot.room.title, fills: "screen" };
  const data = {
    ...await propsOf(ctx, visit, "screen"),
    invitation: invitationTo(ctx, visit.code),
    urls: sandboxUrls(ctx),
  };
  return { data, headers: PRIVATE };
}

export async function propsOf(ctx: Context, visit: Visit, audience: Audience): Promise<RoomProps> {
  const now = ctx.state.site.arcade.now();
  return { room: await viewFor(visit.snapshot, visit, audience, now), now };
}

function invitationTo(ctx: Context, code: string): Invitation {
  const { origin, obstacle } = sharedOrigin(ctx);
  const link = origin + roomPages.room(code);
  return {
    address: origin.replace(/^\w+:\/\//, "") + roomPages.all,
    link,
    qr: qrOf(link),
    obstacle,
  };
}

/** A player's rooms, those with an open heat first. */
export async function ownRooms(ctx: Context, playerId: string): Promise<OwnRoom[]> {
  const { store } = ctx.state.site.rooms;
  const rooms = (await roomRecordsOf(store, playerId)).map((room) => {
    const [open, coming] = (["open", "coming"] as const).map((stage) =>
      heatsAt(room.heats, store.now(), stage)
    );
    const heat = open.at(-1) ?? coming.sort((a, b) => timeOf(a.opensAt) - timeOf(b.opensAt)).at(0);
    const { code, title } = room;
    return {
      code,
      title,
      isHost: isHost({ room }, playerId),
      isOpen: open.length > 0,
      heat: heat && planOf(heat),
      friendsPlayedAt: room.friendly && room.heatsMade > 0 ? room.changedAt : undefined,
    };
  });
  return rooms.sort((a, b) => Number(b.isOpen) - Number(a.isOpen));
}
