// A room's results, for its own people and for whoever has its read-only link.

import type { RoomProps } from "../../components/rooms/parts.tsx";
import { placesIn, podiumLines, resultText } from "../../components/rooms/results/result-text.ts";
import type { ResultsProps } from "../../components/rooms/results/Results.tsx";
import type { Tab } from "../../components/ui/Tabs.tsx";
import { isBotHeat } from "../../protocol/heat-kinds.ts";
import { unfinishedText } from "../../protocol/heats.ts";
import { roomPages } from "../../protocol/paths.ts";
import { Problem } from "../../protocol/problem.ts";
import type { Tally } from "../../protocol/rooms.ts";
import type { Context, PageData } from "../http/context.ts";
import { insiderVisit } from "../http/features/rooms.ts";
import { ownerOf } from "../http/features/sign-in.ts";
import { PRIVATE } from "../http/messages/forms.ts";
import { titleOfCup } from "../rooms/heats/cups.ts";
import { type Cup, type Room, roomKeys } from "../rooms/records.ts";
import { tallyOf } from "../rooms/results/standings.ts";
import { seatOf } from "../rooms/rooms.ts";
import type { Snapshot } from "../rooms/snapshot.ts";
import { heatViewOf, resultsUrlOf } from "../rooms/views/view.ts";
import { propsOf } from "./room.ts";

export interface OwnResults extends ResultsProps {
  /** The results as text, for copying. */
  text?: string;
  /** Set for a member, whose page follows the room's events. */
  follows?: RoomProps;
}

export async function showResults(ctx: Context): Promise<PageData<OwnResults>> {
  const visit = await insiderVisit(ctx);
  const { snapshot, snapshot: { room, room: { title } }, code } = visit;
  const { pathname, search, searchParams } = ctx.url;
  const heat = room.heats.find(({ heat }) => `${heat}` === searchParams.get("heat"));
  const cup = cupNumbered(room, heat ? `${heat.cup}` : searchParams.get("cup"));
  const heats = room.heats.filter((each) => each.cup === cup?.cup).map(({ heat: number }) => (
    {
      label: `Heat ${number}`,
      href: roomPages.results(code, { heat: number }),
      current: number === heat?.heat,
    }
  ));
  const cups = cupTabs(room, (query) => roomPages.results(code, query), cup)
    .map((tab) => ({ ...tab, current: tab.current && !heat }));
  const now = ctx.state.site.arcade.now();
  const series = await seriesOf(snapshot, now, cup);
  const me = seatOf(snapshot, visit.playerId)?.value.id;
  const link = resultsUrlOf(room, visit.origin, cup);
  const hasPoints = !heat && series.tally.standings.some(({ points }) => points > 0);
  ctx.state.head = {
    title,
    pinnedPath: pathname + search,
    owner: me ? await ownerOf(ctx) : undefined,
  };
  const data = {
    title,
    tabs: { cups, heats },
    shown: heat
      ? {
        heat: heatViewOf(snapshot, heat),
        now,
        botsPath: isBotHeat(heat) ? roomPages.bots(code, { heat: heat.heat }) : undefined,
      }
      : series,
    me,
    roomPath: roomPages.room(code),
    text: hasPoints ? resultText(`${title}: ${series.heading}`, series.tally, link) : undefined,
    follows: me ? await propsOf(ctx, visit, "member") : undefined,
  };
  return { data, headers: PRIVATE };
}

export async function showSharedResults(ctx: Context): Promise<PageData<ResultsProps>> {
  const { rooms } = ctx.state.site;
  const key = ctx.params.key.match(/^[0-9a-f]{32}/)?.[0];
  const code = key && (await rooms.store.get(roomKeys.shared(key))).value;
  const snapshot = code && await rooms.find(code);
  if (!snapshot || snapshot.room.resultsKey !== key) {
    throw new Problem(
      "not-found",
      "These results are not shared any more, or the link is not whole.",
    );
  }
  const { room, room: { title } } = snapshot;
  const cup = cupNumbered(room, ctx.url.searchParams.get("cup"));
  const shown = await seriesOf(snapshot, rooms.store.now(), cup);
  ctx.state.head = {
    title: `${title}: ${shown.heading}`,
    description:
      [unfinishedText(shown.tally), ...podiumLines(placesIn(shown.tally))].filter(Boolean).join(
        ". ",
      ) || "No results yet.",
    pinnedPath: ctx.url.pathname + ctx.url.search,
    isUnlisted: true,
  };
  const cups = cupTabs(room, (query) => roomPages.shared(key!, query), cup);
  return { data: { title, tabs: { cups, heats: [] }, shown }, headers: PRIVATE };
}

function cupNumbered({ cups }: Room, number: string | null): Cup | undefined {
  return cups?.find(({ cup }) => `${cup}` === number);
}

async function seriesOf(
  snapshot: Snapshot,
  now: number,
  cup?: Cup,
): Promise<{ heading: string; tally: Tally }> {
  return {
    heading: cup ? titleOfCup(snapshot.room, cup) : "The season",
    tally: await tallyOf(snapshot, now, cup?.cup),
  };
}

/** The tabs: the season, and then the cups, the newest first. */
function cupTabs(room: Room, pathOf: (query?: { cup: number }) => string, chosen?: Cup): Tab[] {
  const tabs = (room.cups ?? []).map((cup) => (
    { label: titleOfCup(room, cup), href: pathOf({ cup: cup.cup }), current: cup === chosen }
  ));
  return [{ label: "Standings", href: pathOf(), current: !chosen }, ...tabs.reverse()];
}
