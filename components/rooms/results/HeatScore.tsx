import type { JSX } from "preact";
import { isBotHeat } from "../../../protocol/heat-kinds.ts";
import type { HeatEntry, HeatView } from "../../../protocol/rooms.ts";
import { measureText, valueText } from "../../ui/format.ts";
import { courseOfHeat } from "../course.ts";

/** The main score, and the other part too where that is what set two places apart. */
export function HeatScore({ heat, entry }: { heat: HeatView; entry: HeatEntry }): JSX.Element {
  const [main, second] = courseOfHeat(heat).rankings;
  if (isBotHeat(heat)) {
    return (
      <>
        <small class="tie-break">{entry.finished} of {heat.rounds}</small>{" "}
        {measureText(main, entry.score)}
      </>
    );
  }
  const text = valueText(main, entry.score);
  const decides = heat.entries
    .some(({ rank, score }) => rank !== entry.rank && valueText(main, score) === text);
  return (
    <>
      {decides && <small class="tie-break">({valueText(second, entry.score)})</small>} {text}
    </>
  );
}
