import { unfinishedText } from "../../../protocol/heats.ts";
import type { CupView, Placed, RoomView, Tally } from "../../../protocol/rooms.ts";
import { countText, placeText } from "../../ui/format.ts";

const PLACES = 3;
const NAMES_IN_A_PLACE = 5;

export const FORMER_MEMBER = "A former member";

/** The standings, with the places of those who have gone. */
export function placesIn(
  { standings, former = [] }: Pick<Tally, "standings" | "former">,
): Placed[] {
  return [...standings, ...former.map((row) => ({ ...row, name: FORMER_MEMBER }))]
    .sort((a, b) => a.rank - b.rank);
}

/** Returns "1st Ada & Bo, 190 points" for each of the first places that has points. */
export function podiumLines(rows: { rank: number; name: string; points: number }[]): string[] {
  const placed = rows.filter(({ rank, points }) => rank <= PLACES && points > 0);
  return Array.from(new Set(placed.map(({ rank }) => rank)), (rank) => {
    const tied = placed.filter((row) => row.rank === rank);
    const names = tied.slice(0, NAMES_IN_A_PLACE).map(({ name }) => name).join(" & ");
    const more = tied.length > NAMES_IN_A_PLACE
      ? ` and ${tied.length - NAMES_IN_A_PLACE} more`
      : "";
    return `${placeText(rank)} ${names}${more}, ${countText(tied[0].points, "point")}`;
  });
}

export function cupText({ title, resultsUrl }: RoomView, cup: CupView): string {
  return resultText(`${title}: ${cup.title}`, cup, resultsUrl && `${resultsUrl}?cup=${cup.cup}`);
}

/** A result as a few lines for a chat. It omits the room's code, which would let readers join. */
export function resultText(heading: string, tally: Tally, link?: string): string {
  const ofTeams = podiumLines(tally.teams).join("; ");
  const places = [...podiumLines(placesIn(tally)), ofTeams && `Teams: ${ofTeams}`];
  return [heading, unfinishedText(tally), ...places, link].filter(Boolean).join("\n");
}
