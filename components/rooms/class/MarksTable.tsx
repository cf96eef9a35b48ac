import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { onReturn } from "../../../client/browser.ts";
import { call, UNANSWERED } from "../../../client/net/call.ts";
import { readNumber } from "../../../client/page/typed.ts";
import { apiPath } from "../../../protocol/paths.ts";
import type { MarkChange, Marks } from "../../../protocol/tasks.ts";
import {
  eachPart,
  SCHEME_EXPLAINED,
  SCHEME_PARTS,
  type SchemePart,
  TASK_LIMITS,
  TASK_SIGNS,
} from "../../../protocol/teaching.ts";
import { fieldsOf } from "../../ui/Choice.tsx";
import { countText } from "../../ui/format.ts";
import { Line } from "../../ui/Line.tsx";
import { Name } from "../parts.tsx";
import { type ClassParts, shortTitle } from "./class-parts.ts";

type Row = Marks["members"][number];

/** While pupils work, the whole table is read again at most this often. */
const REFRESH_MS = 5000;

export function MarksTable({ watch, requests }: ClassParts): JSX.Element {
  const { code, platform } = watch;
  const marks = useSignal<Marks | undefined>(undefined);
  const refresh = async () => {
    const { value, reason } = await call(platform, "GET /api/rooms/{code}/marks", { code });
    if (value) marks.value = value;
    else requests.refuse(reason ?? UNANSWERED);
  };
  useEffect(() => {
    let stamp = watch.state.peek().stamp;
    const timer = setInterval(() => {
      const latest = watch.state.peek().stamp;
      if (latest !== stamp) refresh();
      stamp = latest;
    }, REFRESH_MS);
    const stop = new AbortController();
    onReturn(refresh, stop.signal);
    refresh();
    return () => (clearInterval(timer), stop.abort());
  }, []);
  if (!marks.value) return <p class="dim">Working out the marks…</p>;
  const { scheme, outOf, tasks, heats, members } = marks.value;
  const views = watch.state.value.tasks;
  const change = ({ member, name }: Row, body: MarkChange) =>
    requests.send(
      "PATCH /api/rooms/{code}/members/{member}/mark",
      { code, member, body },
      `It is saved for ${name}.`,
    ).then(refresh);
  const setMark = (row: Row, typed: string) => {
    const mark = typed.trim() === "" ? null : readNumber(typed);
    if (Number.isNaN(mark)) {
      requests.refuse("A mark is a number. Leave it empty to go by the scheme.");
    } else change(row, { mark });
  };
  const setScheme = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = fieldsOf(event.currentTarget);
    const scheme = eachPart((part) => readNumber(typed[part]));
    if (Object.values(scheme).some(Number.isNaN)) {
      return requests.refuse("Each part of the scheme is a number.");
    }
    requests.send(
      "PATCH /api/rooms/{code}/class",
      { code, body: { scheme } },
      "The scheme is changed.",
    ).then(refresh);
  };
  return (
    <div class="scrolls stack">
      <form class="card scheme" onSubmit={setScheme}>
        <div class="row fields">
          {Object.entries(SCHEME_PARTS).map(([part, { label }]) => (
            <label key={part}>
              {label}
              <input
                name={part}
                type="text"
                inputmode="decimal"
                required
                defaultValue={`${scheme[part as SchemePart]}`}
              />
            </label>
          ))}
        </div>
        <div class="heading">
          <p class="dim">{SCHEME_EXPLAINED}</p>
          <p class="row">
            <button type="submit" data-writes>Change the scheme</button>
            <a
              class="button primary"
              href={apiPath("GET /api/rooms/{code}/marks.xlsx", { code })}
              download
            >
              Download the workbook
            </a>
          </p>
        </div>
      </form>
      <div class="wide" tabIndex={0}>
        <table class="class-grid marks">
          <thead>
            <tr>
              <th scope="col">Name</th>
              {tasks.map(({ task, title }) => {
                const view = views.find((view) => view.task === task);
                return (
                  <th key={task} scope="col" title={title}>
                    <bdi>{view ? shortTitle(view, views) : title}</bdi>
                    <small>points, hints</small>
                  </th>
                );
              })}
              {heats.map(({ heat, label, rounds, measure, counts }) => (
                <th key={heat} scope="col" class="of-heat" title={label}>
                  Heat {heat}
                  {counts ? "" : ", no points"}
                  <small>{countText(rounds, "round")}, by {measure}</small>
                </th>
              ))}
              <th scope="col">
                Mark<small>of {outOf}</small>
              </th>
              <th scope="col">
                Your own<small>mark</small>
              </th>
              <th scope="col">
                Comment<small>They see it in their lab</small>
              </th>
            </tr>
          </thead>
          <tbody>
            {members.map((row) => (
              <tr key={row.member} data-member={row.member}>
                <th scope="row">
                  <Name>{row.name}</Name>
                </th>
                {row.tasks.map(({ state, hints, points, comment }, i) => (
                  <td
                    key={tasks[i].task}
                    data-state={state}
                    title={[state, comment].filter(Boolean).join(". ")}
                  >
                    {`${TASK_SIGNS[state]} ${
                      [state === "passed" && `${points}`, hints && `h${hints}`].filter(Boolean)
                        .join(", ")
                    }`}
                  </td>
                ))}
                {row.heats.map((own, i) => (
                  <HeatCell key={heats[i].heat} {...own} counts={heats[i].counts} />
                ))}
                <td data-mark>
                  <b>{row.mark}</b>
                </td>
                <td>
                  <Box
                    label={`Mark for ${row.name}`}
                    value={`${row.override ?? ""}`}
                    save={(typed) => setMark(row, typed)}
                  />
                  {row.otherMarks && <small>A joined seat had {row.otherMarks.join(", ")}</small>}
                </td>
                <td>
                  <Box
                    label={`Comment for ${row.name}`}
                    value={row.comment ?? ""}
                    save={(comment) => change(row, { comment })}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function HeatCell(
  { isHandedIn, figures, points, sameAs, counts }: Row["heats"][number] & { counts: boolean },
): JSX.Element {
  const shown = figures &&
    `${figures.finished} finished${
      figures.median === undefined ? "" : `, median ${figures.median}`
    }`;
  return (
    <td class="of-heat" title={sameAs.join(", ")}>
      <Line as="span">
        {shown
          ? `${shown}${counts ? `: ${countText(points, "point")}` : ""}`
          : isHandedIn
          ? "Not run yet"
          : "Not handed in"}
      </Line>
      {sameAs.length > 0 && (
        <small data-same>
          Same code as <Name>{sameAs[0]}</Name>
          {sameAs.length > 1 && ` and ${sameAs.length - 1} more`}
        </small>
      )}
    </td>
  );
}

/** It saves when it is left. What is being typed stays, though the table is drawn again. */
function Box(
  { label, value, save }: { label: string; value: string; save(typed: string): void },
): JSX.Element {
  return (
    <input
      type="text"
      dir="auto"
      aria-label={label}
      maxLength={TASK_LIMITS.commentLength}
      defaultValue={value}
      onChange={({ currentTarget }) => save(currentTarget.value)}
      data-writes
    />
  );
}
