import type { JSX } from "preact";
import { countText } from "../ui/format.ts";

export interface Series {
  label: string;
  days: { date: string; plays: number; players: number }[];
}

const HEIGHT = 20;
const WIDTHS = { plays: 0.8, players: 0.4 };

/** A bar of plays for each day, with that day's players inside it. `max` is the top edge. */
export function Bars(
  { series: { label, days }, max }: { series: Series; max: number },
): JSX.Element {
  const plays = days.reduce((sum, day) => sum + day.plays, 0);
  const today = days.at(-1)!;
  const bar = (x: number, value: number, kind: keyof typeof WIDTHS) => {
    const height = value > 0 ? Math.max(HEIGHT * value / max, 0.3) : 0;
    return (
      <rect
        class={kind}
        x={x + (1 - WIDTHS[kind]) / 2}
        width={WIDTHS[kind]}
        y={HEIGHT - height}
        height={height}
      />
    );
  };
  return (
    <figure class="bars">
      <figcaption>
        <b>{label}</b>{" "}
        <span class="dim">
          {countText(plays, "play")}. Today {today.plays}
          {today.players > 0 && `, by ${countText(today.players, "player")}`}.
        </span>
      </figcaption>
      <svg viewBox={`0 0 ${days.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {days.map(({ date, plays, players }, x) => (
          <g key={date}>
            <title>{`${date}: ${countText(plays, "play")}, ${countText(players, "player")}`}</title>
            <rect x={x} width="1" height={HEIGHT} fill="transparent" />
            {bar(x, plays, "plays")}
            {bar(x, players, "players")}
          </g>
        ))}
      </svg>
    </figure>
  );
}
