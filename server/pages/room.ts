// What a room's pages show, and what their forms do.

import type { DeskProps } from "../../components/rooms/Desk.tsx";
import type { GameOffer } from "../../components/rooms/HeatForm.tsx";
import type { JoinProps } from "../../components/rooms/Join.tsx";
import type { Door, RoomProps } from "../../components/rooms/parts.tsx";
import type { Refused } from "../../components/rooms/RoomForms.tsx";
import type { ScreenProps } from "../../components/rooms/Screen.tsx";
import type { SeatProps } from "../../components/rooms/Seat.tsx";
import { coursesOf, heatCourse } from "../../game/course.ts";
import { GAMES } from "../../game/registry.ts";
import { roomPages } from "../../protocol/paths.ts";
import type { Audience } from "../../protocol/rooms.ts";
import { readSummary } from "../boards/progress.ts";
import { callerOf } from "../http/admission.ts";
import { readForm, seeOther } from "../http/body.ts";
import type { Context, PageData } from "../http/context.ts";
import { visitorOf, welcome } from "../http/cookie.ts";
import { needCookie, orRefused, PRIVATE } from "../http/forms.ts";
import { sharedOrigin } from "../http/network.ts";
import { qrOf } from "../http/qr.ts";
import { hostUrlOf, insiderVisit, roomAsked, type Visit } from "../http/rooms.ts";
import { joinRoom } from "../rooms/members.ts";
import { isHost, seatOf } from "../rooms/rooms.ts";
import { trimmedFor, viewOf } from "../rooms/view.ts";

export type PlayPage = { join: JoinProps } | { seat: SeatProps };
export type RoomPage = PlayPage | { desk: DeskProps };

const OFFERS: GameOffer[] = GAMES.map((game) => ({
  id: game.id,
  title: game.title,
  courses: coursesOf(game).map((course) => ({
    mode: course.mode,
    label: heatCourse(course).label,
    dials: course.seeding === "chosen" ? game.dials : undefined,
  })),
}));

export async function showRoom(ctx: Context): Promise<PageData<RoomPage>> {
  const visit = await roomAsked(ctx);
  const { snapshot, snapshot: { room }, code, playerId } = visit;
  if (!isHost(snapshot, playerId)) return await showSeat(ctx, visit);
  await welcome(ctx);
  ctx.state.head = { title: room.title };
  const desk = { door: doorOf(ctx, code), hostUrl: hostUrlOf(ctx, room), games: OFFERS };
  return { data: { desk: { ...propsOf(ctx, visit, "desk"), ...desk } }, headers: PRIVATE };
}

export async function showSeat(
  ctx: Context,
  visit: Visit,
  refused?: Refused,
): Promise<PageData<PlayPage>> {
  const { title, locked } = visit.snapshot.room;
  const visitor = await visitorOf(ctx);
  if (!seatOf(visit.snapshot, visit.playerId)) {
    ctx.state.head = { title, description: "Join this room, and play for its podium." };
    return { data: { join: { title, locked, refused } } };
  }
  ctx.state.head = { title, fills: "seat", sendsRuns: true };
  const summary = await readSummary(ctx.state.site.arcade, visitor);
  return { data: { seat: { ...propsOf(ctx, visit, "member"), summary } }, headers: PRIVATE };
}

export async function joinFromPage(ctx: Context): Promise<Response | PageData<PlayPage>> {
  const name = (await readForm(ctx.req)).get("name") ?? "";
  const visit = await roomAsked(ctx);
  return await orRefused(
    () => join(ctx, visit, name),
    (detail) => showSeat(ctx, visit, { typed: { name }, detail }),
  );
}

export async function join(ctx: Context, visit: Visit, name: string): Promise<Response> {
  const { snapshot, code, playerId } = visit;
  needCookie(ctx, "a seat");
  await joinRoom(ctx.state.site.rooms, await callerOf(ctx), code, name);
  return seeOther(isHost(snapshot, playerId) ? roomPages.play(code) : roomPages.room(code));
}

export async function showScreen(ctx: Context): Promise<PageData<ScreenProps>> {
  const visit = await insiderVisit(ctx);
  ctx.state.head = { title: visit.snapshot.room.title, fills: "screen" };
  const data = { ...propsOf(ctx, visit, "screen"), door: doorOf(ctx, visit.code) };
  return { data, headers: PRIVATE };
}

function propsOf(ctx: Context, { snapshot, playerId }: Visit, audience: Audience): RoomProps {
  const now = ctx.state.site.arcade.now();
  return { room: trimmedFor(viewOf(snapshot, playerId), audience, now), now };
}

function doorOf(ctx: Context, code: string): Door {
  const { origin, obstacle } = sharedOrigin(ctx);
  const link = origin + roomPages.room(code);
  return {
    address: origin.replace(/^\w+:\/\//, "") + roomPages.all,
    link,
    qr: qrOf(link),
    obstacle,
  };
}
