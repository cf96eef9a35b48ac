import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RequestQueue } from "../../../client/net/requests.ts";
import { detailsOf, MEMBER_DETAILS } from "../../../protocol/member-details.ts";
import type { RoomView, RosterRow } from "../../../protocol/rooms.ts";
import { Choice, fieldsOf, type Option } from "../../ui/Choice.tsx";
import { countText, placeText } from "../../ui/format.ts";
import { Line, UNTRANSLATED } from "../../ui/Line.tsx";
import { Name } from "../parts.tsx";
import { FORMER_MEMBER } from "../results/result-text.ts";

/**
 * How many members show at first: two classes. A longer list is slow to draw, for the server and on
 * every change.
 */
const FIRST_MEMBERS = 80;

export function DeskMembers(
  { room, requests }: { room: RoomView; requests: RequestQueue },
): JSX.Element {
  const { code, locked, members, standings, former = [], roster = [] } = room;
  const opened = useSignal<string | undefined>(undefined);
  const points = new Map(standings.map(({ member, points }) => [member, points]));
  const rename = ({ member, name: old }: RosterRow) => {
    const name = prompt(`A new name for ${old}`, old);
    if (name === null) return;
    requests.send(
      "PATCH /api/rooms/{code}/members/{member}",
      { code, member, body: { name } },
      `${old} is renamed.`,
    );
  };
  const remove = ({ member, name }: RosterRow) => {
    const advice = locked ? "" : " They can join again until you lock the door.";
    const question = `Remove ${name}, and erase their runs, bots and marks? ` +
      "Everyone else keeps their places in finished heats. They keep their own code and drafts. " +
      "Only whoever runs the server can undo it, from a backup.";
    if (!confirm(question + advice)) return;
    requests.send(
      "DELETE /api/rooms/{code}/members/{member}",
      { code, member },
      `${name} is removed.`,
    );
  };
  const turnLock = () => {
    const done = `The door is ${locked ? "open" : "locked"}.`;
    requests.send("PATCH /api/rooms/{code}", { code, body: { locked: !locked } }, done);
  };
  // Sorted by name, since sorting by place could move a row from under the host's finger.
  const byName = roster.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  const showsAll = useSignal(false);
  const shown = showsAll.value ? byName : byName.slice(0, FIRST_MEMBERS);
  return (
    <section class="card is-long">
      <div class="heading">
        <Line as="h2">{countText(members, "member")}</Line>
        <button type="button" onClick={turnLock} data-writes>
          <Line as="span">{locked ? "Unlock the door" : "Lock the door"}</Line>
        </button>
      </div>
      {locked && (
        <p class="dim">The door is locked. Members can come back, and nobody new can join.</p>
      )}
      <ul class="roster">
        {shown.map((row) => (
          <li key={row.member} data-member={row.member}>
            <div>
              <Name>{row.name}</Name>{" "}
              <small class="dim" {...UNTRANSLATED}>
                {[
                  !room.tasks && countText(points.get(row.member) ?? 0, "point"),
                  row.team,
                  ...Object.values(detailsOf(row)),
                ]
                  .filter(Boolean).join(" · ")}
              </small>
            </div>
            <span class="row" data-writes>
              <button type="button" aria-label={`Rename ${row.name}`} onClick={() => rename(row)}>
                Rename
              </button>
              <button type="button" aria-label={`Remove ${row.name}`} onClick={() => remove(row)}>
                Remove
              </button>
              <button
                type="button"
                aria-label={`More about ${row.name}`}
                aria-expanded={opened.value === row.member}
                onClick={() => opened.value = opened.value === row.member ? undefined : row.member}
              >
                More
              </button>
            </span>
            {opened.value === row.member && (
              <More
                {...{ room, requests, row }}
                others={byName.filter((other) => other !== row)}
              />
            )}
          </li>
        ))}
      </ul>
      {shown.length < byName.length && (
        <button type="button" onClick={() => showsAll.value = true}>
          <Line as="span">Show {countText(byName.length - shown.length, "more member")}</Line>
        </button>
      )}
      {former.length > 0 && (
        <details data-writes>
          <summary>Former members who have points</summary>
          <ul class="roster">
            {former.map(({ member, rank, points }) => (
              <li key={member}>
                <Line>{placeText(rank)} this season, with {countText(points, "point")}</Line>
                <StrikeOut {...{ code, requests, member }} name={FORMER_MEMBER} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function StrikeOut(
  { code, requests, member, name }: Record<"code" | "member" | "name", string> & {
    requests: RequestQueue;
  },
): JSX.Element {
  const question = `${name} would leave the room and every result, finished ones too. ` +
    "Everyone behind them moves up. This cannot be undone. Strike them out?";
  const strike = () =>
    confirm(question) &&
    requests.send("DELETE /api/rooms/{code}/members/{member}", {
      code,
      member,
      query: { strike: "true" },
    }, `${name} is struck out.`);
  return <button type="button" onClick={strike}>Strike out of all results</button>;
}

interface MoreProps {
  room: RoomView;
  requests: RequestQueue;
  row: RosterRow;
  others: RosterRow[];
}

function More({ room: { code, teamNames }, requests, row, others }: MoreProps): JSX.Element {
  const { member, name, team = "" } = row;
  const save = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = fieldsOf(event.target);
    requests.send("PATCH /api/rooms/{code}/members/{member}", {
      code,
      member,
      body: { team: typed.team, ...detailsOf(typed) },
    }, `${name} is changed.`);
  };
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    const { member: chosen } = fieldsOf(event.target);
    const other = others.find(({ member }) => member === chosen)?.name;
    if (!other) return requests.refuse("Choose the other seat first.");
    const question =
      `Make ${other} and ${name} one member, named ${name}? The better run in each heat ` +
      "counts, and the seat goes to the device that joined later. This cannot be undone.";
    if (!confirm(question)) return;
    requests.send("POST /api/rooms/{code}/members/{member}/join", {
      code,
      member,
      body: { member: chosen },
    }, `${name} has both seats’ runs.`);
  };
  return (
    <div class="stack" data-writes>
      <form key={team} class="row fields" onSubmit={save}>
        {MEMBER_DETAILS.map(({ name, label }) => (
          <label key={name}>
            {label}
            <input name={name} type="text" dir="auto" autocomplete="off" defaultValue={row[name]} />
          </label>
        ))}
        {teamNames.length > 0 && (
          <Choice
            label="Team"
            name="team"
            options={[...teamNames.map((name): Option => [name, name]), ["", "None"]]}
            initial={team}
          />
        )}
        <button type="submit">Save</button>
      </form>
      {others.length > 0 && (
        <form class="row fields" onSubmit={join}>
          <Choice
            label="The same person as"
            name="member"
            options={[
              ["", "Choose someone"],
              ...others.map(({ member, name }): Option => [member, name]),
            ]}
          />
          <button type="submit">Join the two seats</button>
        </form>
      )}
      <p class="row">
        <StrikeOut {...{ code, requests, member, name }} />
      </p>
    </div>
  );
}
