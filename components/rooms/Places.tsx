import type { ComponentChildren, JSX } from "preact";
import type { Placed } from "../../protocol/rooms.ts";
import { UNTRANSLATED } from "../Line.tsx";
import { Name } from "./parts.tsx";

interface PlacesProps<Row> {
  rows: Row[];
  me?: string;
  figure(row: Row): ComponentChildren;
}

/** Some rows of a heat or of the standings. */
export function Places<Row extends Placed>({ rows, me, figure }: PlacesProps<Row>): JSX.Element {
  return (
    <ol class="places">
      {rows.map((row) => (
        <li key={row.member} data-member={row.member} aria-current={row.member === me || undefined}>
          <b class="rank" data-rank={row.points > 0 ? row.rank : undefined} {...UNTRANSLATED}>
            {row.points > 0 ? row.rank : "–"}
          </b>
          <Name>{row.name}</Name>
          <span class="number" {...UNTRANSLATED}>{figure(row)}</span>
        </li>
      ))}
    </ol>
  );
}
