// What the admin's pages show, and what their buttons do.

import type { Series } from "../../components/admin/Bars.tsx";
import type { DashboardProps } from "../../components/admin/Dashboard.tsx";
import type { ShownLevel } from "../../components/admin/Levels.tsx";
import type { ShownPlayer, ShownRun } from "../../components/admin/parts.tsx";
import type { PlayerPageProps } from "../../components/admin/PlayerPage.tsx";
import { LOG_WORDS } from "../../components/admin/words.ts";
import { measureText, nameText } from "../../components/ui/format.ts";
import { coursesOf } from "../../game/course.ts";
import { readLevelId } from "../../game/modes.ts";
import { findGame, GAMES } from "../../game/registry.ts";
import { adminPages, pages } from "../../protocol/paths.ts";
import { Problem } from "../../protocol/problem.ts";
import { closeAll, pageIsShut } from "../admin/access.ts";
import { act, isAction } from "../admin/actions.ts";
import {
  findPlayers,
  IDLE_DAYS,
  latestLog,
  listRooms,
  newestNames,
  playerWithId,
  runsOf,
} from "../admin/lookups.ts";
import { openReports, reportedLevels } from "../admin/reports.ts";
import type { RunSummary } from "../boards/records.ts";
import type { Answer, Context, PageData } from "../http/context.ts";
import { adminOf, admitAdminByKey, isAdmin } from "../http/features/admin.ts";
import { readForm, seeOther } from "../http/messages/body.ts";
import { orRefused, PRIVATE } from "../http/messages/forms.ts";
import { tagOf } from "../identity/names.ts";
import { standInName } from "../identity/player.ts";
import type { Player } from "../identity/records.ts";
import {
  featuredLevels,
  findLevels,
  type FoundLevel,
  hiddenLevels,
  levelIdsBy,
} from "../levels/catalogue.ts";
import { chartedDates, playersIn, playsIn, readActivity } from "../runs/activity.ts";
import { findCourseOf } from "../runs/courses.ts";
import type { Store } from "../store/store.ts";
import { healthOf } from "./health.ts";

const ROWS = 30;
const RUNS_PER_PAGE = 100;
const NOTHING_DONE = "nothing";

function shownPlayer(player: Player): ShownPlayer {
  return {
    ...player,
    tag: tagOf(player.id),
    resetName: player.resetNames?.at(-1),
    isReset: player.name === standInName(player),
  };
}

function shownRun(run: RunSummary): ShownRun {
  const course = findCourseOf(run);
  const words = course
    ? `${course.game.title}, ${course.label}: ${measureText(course.rankings[0], run.score)}`
    : `${run.game} ${run.mode}`;
  return { ...run, words };
}

function shownLevel(
  { record, author, course, counts }: FoundLevel & Pick<ShownLevel, "counts">,
): ShownLevel {
  return {
    id: record.id,
    name: record.design.name,
    gameTitle: course.game.title,
    author: author ? shownPlayer(author) : undefined,
    isFeatured: record.featuredAt !== undefined,
    isHidden: !!record.hidden,
    isWithdrawn: !!record.withdrawn,
    counts,
  };
}

/** A level that the log has just named stays in view, so that the last press can be undone. */
async function levelsToReview(store: Store, sought: (string | undefined)[]): Promise<ShownLevel[]> {
  const [reported, ...others] = await Promise.all([
    reportedLevels(store, ROWS),
    findLevels(store, sought.map((typed) => readLevelId(typed ?? "") ?? "")),
    hiddenLevels(store),
    featuredLevels(store),
  ]);
  const all = [...reported, ...others.flat()].map(shownLevel);
  return all.filter(({ id }, i) => all.findIndex((other) => other.id === id) === i);
}

export type AdminPage = { overview: DashboardProps } | { refusal?: string };

export async function showAdminPage(ctx: Context): Promise<PageData<AdminPage>> {
  if (!await isAdmin(ctx)) return askForKey(ctx);
  return { data: { overview: await overviewOf(ctx) }, headers: PRIVATE };
}

export async function postToAdminPage(ctx: Context): Promise<Answer<AdminPage>> {
  const form = await readForm(ctx.req);
  const key = form.get("key");
  if (key === null) {
    if (await isAdmin(ctx)) return await actAsAsked(ctx, form);
    return askForKey(ctx, "The page had shut, so nothing was done.");
  }
  return await orRefused(
    () => admitAdminByKey(ctx, key).then(() => seeOther(adminPages.overview())),
    (refusal) => askForKey(ctx, refusal),
  );
}

function askForKey(ctx: Context, refusal?: string): PageData<AdminPage> {
  if (!ctx.state.site.config.adminKey) throw pageIsShut();
  ctx.state.head = { title: "Admin" };
  return { data: { refusal }, status: 403, headers: PRIVATE };
}

async function overviewOf(ctx: Context): Promise<DashboardProps> {
  const { store, now } = ctx.state.site.arcade;
  const find = ctx.url.searchParams.get("find")?.slice(0, 200) || undefined;
  const findLevel = ctx.url.searchParams.get("level")?.slice(0, 200) || undefined;
  const dates = chartedDates(now());
  const [reports, players, rooms, entries, activity] = await Promise.all([
    openReports(store, ROWS),
    find ? findPlayers(store, find) : newestNames(store, ROWS),
    listRooms(store, ROWS),
    latestLog(store, ROWS),
    readActivity(store, dates[0]),
  ]);
  const seriesOf = (label: string, ...part: string[]): Series => ({
    label,
    days: dates.map((date) => {
      const day = activity.get(date);
      return { date, plays: playsIn(day, ...part), players: playersIn(day, ...part) };
    }),
  });
  const game = findGame(ctx.url.searchParams.get("game") ?? "");
  const parts = game
    ? [...coursesOf(game).filter(({ ranked }) => ranked), ...APART].map(({ label, mode }) =>
      seriesOf(label, game.id, mode)
    )
    : GAMES.map(({ id, title }) => seriesOf(title, id));
  const log = await Promise.all(entries.map(async (entry) => {
    const player = await playerWithId(store, entry.subject);
    return { ...entry, player: player ? shownPlayer(player) : undefined };
  }));
  ctx.state.head = { title: "Admin" };
  return {
    health: await healthOf(ctx),
    find,
    findLevel,
    levels: await levelsToReview(store, [findLevel, entries.at(0)?.subject]),
    game: game?.id,
    whole: game ? seriesOf(game.title, game.id) : seriesOf("All games"),
    parts,
    reports: reports.map(({ counts, player, run }) => ({
      counts,
      player: shownPlayer(player),
      run: shownRun(run),
    })),
    players: players.map(shownPlayer),
    rooms: { ...rooms, idleDays: IDLE_DAYS },
    log,
    done: await reportOf(ctx),
  };
}

const APART = [{ label: "Shared levels", mode: "shared" }, { label: "In rooms", mode: "rooms" }, {
  label: "By bots",
  mode: "bots",
}];

export async function showPlayer(ctx: Context): Promise<PageData<PlayerPageProps>> {
  await adminOf(ctx);
  const { store } = ctx.state.site.arcade;
  const player = await playerWithId(store, ctx.params.player);
  if (!player) {
    throw new Problem("not-found", "There is no such player. They may have erased their data.");
  }
  const runs = await runsOf(store, player.id);
  const page = Math.max(Math.floor(Number(ctx.url.searchParams.get("page"))) || 1, 1);
  ctx.state.head = { title: "Admin" };
  const data = {
    player: shownPlayer(player),
    runs: runs.slice((page - 1) * RUNS_PER_PAGE, page * RUNS_PER_PAGE).map(shownRun),
    levels: (await findLevels(store, (await levelIdsBy(store, player.id)).slice(0, RUNS_PER_PAGE)))
      .map(shownLevel),
    total: runs.length,
    done: await reportOf(ctx),
    nextPage: page * RUNS_PER_PAGE < runs.length ? page + 1 : undefined,
  };
  return { data, headers: PRIVATE };
}

export async function actFromPage(ctx: Context): Promise<Response> {
  return await actAsAsked(ctx, await readForm(ctx.req));
}

/** Does the form's action, and redirects to the page that the button was on. */
async function actAsAsked(ctx: Context, form: URLSearchParams): Promise<Response> {
  const admin = await adminOf(ctx);
  const { arcade: { store }, backups } = ctx.state.site;
  const action = form.get("action") ?? "";
  if (action === "close") {
    await closeAll(store, admin);
    return seeOther(pages.home);
  }
  if (!isAction(action)) {
    throw new Problem("malformed", "There is no such action. Reload the page.");
  }
  const done = await act(store, admin, action, form.get("subject") ?? "", backups).then(
    ({ logged }) => logged ?? NOTHING_DONE,
    (error) =>
      ["not-found", "wrong-stage"].includes(error.code) ? NOTHING_DONE : Promise.reject(error),
  );
  const back = new URL(ctx.url);
  back.searchParams.set("done", done);
  return seeOther(back.pathname + back.search);
}

/** Says what the last action did. Anyone can type `?done=`, so it is looked up in the log. */
async function reportOf(ctx: Context): Promise<string | undefined> {
  const { store } = ctx.state.site.arcade;
  const done = ctx.url.searchParams.get("done");
  if (done === NOTHING_DONE) return "Nothing changed: that had been done already, or is gone.";
  const entry = done && (await latestLog(store, ROWS)).find(({ id }) => id === done);
  if (!entry) return undefined;
  const player = await playerWithId(store, entry.subject);
  const whom = player ? `${nameText(player.name)} #${tagOf(player.id)}` : entry.subject;
  return `${LOG_WORDS[entry.action]} ${whom}.`;
}
