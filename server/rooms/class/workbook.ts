// The marks as a workbook. Each cell has a type, so no locale changes a number or drops an id's zeros.

import writeExcelFile from "write-excel-file/universal";
import { SKILLS } from "../../../game/skill.ts";
import type { Marks } from "../../../protocol/tasks.ts";
import { SCHEME_EXPLAINED, SCHEME_PARTS, type SchemePart } from "../../../protocol/teaching.ts";
import { mapInSlices } from "../../store/slices.ts";

type Row = Marks["members"][number];
type Value = string | number | undefined;
type Column = [heading: string, value: (row: Row) => Value, width?: number];

const [NARROW, WIDE] = [13, 30];

function cellOf(value: Value) {
  if (value === undefined || value === "") return null;
  // The format "@" keeps a text as one when it is edited, too.
  return typeof value === "number" ? { value, type: Number } : { value, type: String, format: "@" };
}

function columnsOf({ outOf, tasks, heats }: Marks): Column[] {
  const ofTasks = tasks.flatMap(({ title }, i): Column[] => [
    [title, (row) => row.tasks[i].state],
    [`${title}: hints`, (row) => row.tasks[i].hints],
    [`${title}: points`, (row) => row.tasks[i].points],
  ]);
  const ofHeats = heats.flatMap(({ heat, label, rounds, measure, counts }, i) => {
    const columns: Column[] = [
      ["handed in", (row) => row.heats[i].isHandedIn ? "yes" : "no"],
      [`rounds finished, of ${rounds}`, (row) => row.heats[i].figures?.finished],
      [`median ${measure}`, (row) => row.heats[i].figures?.median],
      ["errors", (row) => row.heats[i].figures?.errors],
      ...Object.keys(SKILLS).map((skill, k): Column => [
        `rounds as good as the ${skill} bot`,
        (row) => row.heats[i].figures?.matched[k],
      ]),
      ["same code as", (row) => row.heats[i].sameAs.join(", "), WIDE],
      ["points", (row) => counts ? row.heats[i].points : undefined],
    ];
    return columns.map((
      [heading, ...rest],
    ): Column => [`Heat ${heat}, ${label}: ${heading}`, ...rest]);
  });
  const taskComments = (row: Row) =>
    row.tasks.flatMap(({ comment }, i) => comment ? `${tasks[i].title}: ${comment}` : []).join(
      "\n",
    );
  return [
    ["Name", ({ name }) => name, WIDE],
    ["Id", ({ registerId }) => registerId],
    [`Mark, of ${outOf}`, ({ mark }) => mark],
    ["By the scheme", ({ points }) => points],
    ["Comment", ({ comment }) => comment, WIDE],
    ["Comments on tasks", taskComments, WIDE],
    ...ofTasks,
    ...ofHeats,
  ];
}

export async function workbookOf(marks: Marks): Promise<Blob> {
  const columns = columnsOf(marks);
  const headings = columns.map(([value]) => ({ value, fontWeight: "bold" as const, wrap: true }));
  const rows = await mapInSlices(
    marks.members,
    (row) => columns.map(([, value]) => cellOf(value(row))),
  );
  const scheme = Object.entries(SCHEME_PARTS).map(([part, { label }]) =>
    [label, marks.scheme[part as SchemePart]].map(cellOf)
  );
  return await writeExcelFile([
    {
      sheet: "Marks",
      data: [headings, ...rows],
      columns: columns.map(([, , width = NARROW]) => ({ width })),
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
    },
    {
      sheet: "Scheme",
      data: [...scheme, [cellOf(SCHEME_EXPLAINED)]],
      columns: [{ width: 2 * WIDE }],
    },
  ]).toBlob();
}
