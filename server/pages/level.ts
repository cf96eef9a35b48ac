// What a shared level's page shows, and what its buttons do.

import type { LevelPageProps } from "../../components/levels/LevelPage.tsx";
import type { RoomChoice } from "../../components/levels/LevelRooms.tsx";
import { type Course, findCourse } from "../../game/course.ts";
import { levelIdOf } from "../../game/modes.ts";
import { OFFERED_HEAT_SECONDS, stageOf } from "../../protocol/heats.ts";
import { levelPages, pages, roomPages } from "../../protocol/paths.ts";
import { Problem } from "../../protocol/problem.ts";
import { LEVEL_REPORT_REASONS } from "../../protocol/requests.ts";
import { hasReported } from "../admin/reports.ts";
import { mainBoard } from "../boards/boards.ts";
import { bestOf } from "../boards/standings.ts";
import type { Answer, Context, PageData } from "../http/context.ts";
import { isAdmin } from "../http/features/admin.ts";
import { roomAsked } from "../http/features/rooms.ts";
import { fileReport } from "../http/features/runs.ts";
import { callerOf, rowsPayer } from "../http/guards/admission.ts";
import { playerOf, welcome } from "../http/guards/cookie.ts";
import { readForm, seeOther } from "../http/messages/body.ts";
import { orRefused } from "../http/messages/forms.ts";
import { sharedOrigin } from "../http/messages/network.ts";
import { qrOf } from "../http/messages/qr.ts";
import { refOf } from "../identity/names.ts";
import { findLevel, type FoundLevel, levelAsked, publicLevel } from "../levels/catalogue.ts";
import { setWithdrawn } from "../levels/sharing.ts";
import { addHeat } from "../rooms/heats/heats.ts";
import { offerLevel } from "../rooms/members/offers.ts";
import { roomsOf } from "../rooms/of-player.ts";
import { isHost, notMember, seatOf } from "../rooms/rooms.ts";
import type { Store } from "../store/store.ts";

export const BOARD_ROWS = 10;

/** The admin sees every level, in order to judge it, and an author sees one that they withdrew. */
export async function levelShown(ctx: Context): Promise<FoundLevel> {
  const { store } = ctx.state.site.arcade;
  const found = await findLevel(store, ctx.params.id);
  if (found?.state === "open") return found;
  const isOwn = found?.state === "withdrawn" && !!found.record.authorId &&
    found.record.authorId === await playerOf(ctx);
  return found && (isOwn || await isAdmin(ctx)) ? found : await levelAsked(store, ctx.params.id);
}

export async function showLevel(ctx: Context, refusal?: string): Promise<PageData<LevelPageProps>> {
  const { arcade, arcade: { store } } = ctx.state.site;
  const [found, playerId] = await Promise.all([levelShown(ctx), welcome(ctx)]);
  const { course, state, record: { id, design, authorId } } = found;
  const board = mainBoard(course, arcade.now());
  const [level, { page }, best, source, isReported, rooms] = await Promise.all([
    publicLevel(store, found),
    arcade.cache.get(board, { limit: BOARD_ROWS }, rowsPayer(ctx)),
    bestOf(store, playerId, board),
    sourceOf(store, found),
    hasReported(store, id, playerId),
    roomChoices(ctx, playerId, course),
  ]);
  const { origin, obstacle } = sharedOrigin(ctx);
  const url = origin + levelPages.level(id);
  ctx.state.head = {
    title: `${design.name}, a ${course.game.title} level`,
    description: design.idea || "Play it in your browser, and race its author’s ghost.",
    image: levelPages.preview(id),
    isUnlisted: true,
  };
  const table = {
    game: course.game.id,
    query: { mode: course.mode, limit: `${BOARD_ROWS}` },
    page,
    rankings: course.rankings,
    viewer: refOf(playerId),
    empty: "No score yet. The ghost’s run is not ranked, so first place is free.",
  };
  const link = { url, qr: qrOf(url), isLocal: !!obstacle };
  const about = { course, level, state, source, link, table, best: best?.score };
  return { data: { ...about, isOwn: authorId === playerId, isReported, rooms, refusal } };
}

/** The level that a remix was made from. One that can no longer be played is not named. */
async function sourceOf(
  store: Store,
  { record: { remixOf }, course: { game } }: FoundLevel,
): Promise<LevelPageProps["source"]> {
  if (!remixOf) return undefined;
  const id = levelIdOf(remixOf);
  if (!id) {
    const name = findCourse(game, remixOf)?.label ?? "a built-in level";
    return { name, href: pages.play(game.id, { mode: remixOf }) };
  }
  const source = await findLevel(store, id);
  if (source?.state !== "open") return { name: "a level that is no longer shared" };
  return { name: source.course.label, href: levelPages.level(id), by: source.author?.name };
}

async function roomChoices(ctx: Context, playerId: string, course: Course): Promise<RoomChoice[]> {
  const { rooms, arcade } = ctx.state.site;
  return (await roomsOf(rooms, playerId)).map((snapshot) => {
    const { code, title, heats } = snapshot.room;
    const isDone = isHost(snapshot, playerId)
      ? heats.some((heat) => heat.mode === course.mode && stageOf(heat, arcade.now()) !== "closed")
      : seatOf(snapshot, playerId)?.value.offer?.id === course.levelId;
    const offered = seatOf(snapshot, playerId)?.value.offer?.name;
    return { code, title, isHost: isHost(snapshot, playerId), isDone, offered };
  });
}

export async function actOnLevel(ctx: Context): Promise<Answer<LevelPageProps>> {
  const form = await readForm(ctx.req);
  const { id } = ctx.params;
  const { store } = ctx.state.site.arcade;
  return await orRefused(async () => {
    if (form.has("room")) return await takeToRoom(ctx, form.get("room")!);
    if (form.has("withdrawn")) {
      await setWithdrawn(store, await callerOf(ctx), id, form.get("withdrawn") === "yes");
    } else {
      await fileReport(ctx, () => levelAsked(store, id), id, reasonIn(form));
    }
    return seeOther(levelPages.level(id));
  }, (refusal) => showLevel(ctx, refusal));
}

function reasonIn(form: URLSearchParams): typeof LEVEL_REPORT_REASONS[number] {
  const reason = LEVEL_REPORT_REASONS.find((reason) => reason === form.get("reason"));
  if (!reason) throw new Problem("malformed", "Choose what is wrong with the level.");
  return reason;
}

/** Takes a level to a room: as a waiting heat for a host, or as an offer for a member. */
async function takeToRoom(ctx: Context, typedCode: string): Promise<Response> {
  const { rooms, arcade: { store } } = ctx.state.site;
  const { snapshot, code } = await roomAsked(ctx, typedCode);
  const [caller, { course, record }] = await Promise
    .all([callerOf(ctx), levelAsked(store, ctx.params.id)]);
  const { mode } = course;
  if (isHost(snapshot, caller.playerId)) {
    const isWaiting = snapshot.room.heats.some((heat) => heat.mode === mode && !heat.opensAt);
    const heat = { game: record.game, mode, seconds: OFFERED_HEAT_SECONDS, opensAt: null };
    if (!isWaiting) await addHeat(store, caller, code, heat);
    return seeOther(roomPages.room(code));
  }
  const seat = seatOf(snapshot, caller.playerId);
  if (!seat) throw notMember();
  await offerLevel(rooms, caller, code, seat.value.id, record.id);
  return seeOther(levelPages.level(record.id));
}
