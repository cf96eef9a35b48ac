// Where a host pastes a class list, sees what was understood, and makes its cards.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { browser } from "../../../client/browser.ts";
import { RequestQueue } from "../../../client/net/requests.ts";
import { openClassFile } from "../../../client/rooms/class-file.ts";
import {
  cellsIn,
  type KnownClass,
  type Pupil,
  pupilsIn,
  readClassList,
  type Role,
} from "../../../client/rooms/class-list.ts";
import { ROOM_LIMITS } from "../../../protocol/heats.ts";
import { roomPages } from "../../../protocol/paths.ts";
import { FileButton } from "../../ui/FileButton.tsx";
import { countText } from "../../ui/format.ts";
import { Line, UNTRANSLATED } from "../../ui/Line.tsx";
import { StatusLine } from "../../ui/StatusLine.tsx";

export interface ClassListProps extends KnownClass {
  code: string;
  hasCards: boolean;
}

const ROLES: Record<Role, string> = {
  name: "Name",
  first: "First name",
  last: "Last name",
  id: "Id",
  team: "Team",
  skip: "Leave out",
};

export function ClassListForm({ code, hasCards, ...room }: ClassListProps): JSX.Element {
  const requests = useMemo(() => new RequestQueue(browser), []);
  const text = useSignal("");
  const box = useRef<HTMLTextAreaElement>(null);
  // The list may have been pasted before this script came. Given a `value`, Fresh would wipe it.
  useLayoutEffect(() => void (text.value = box.current!.value), []);
  /** The columns whose role the host has chosen. */
  const chosen = useSignal<Record<number, Role>>({});
  const guessed = useMemo(() => readClassList(cellsIn(text.value)), [text.value]);
  const list = { ...guessed, roles: guessed.roles.map((role, i) => chosen.value[i] ?? role) };
  const isTooLong = list.rows.length > ROOM_LIMITS.members;
  const pupils = isTooLong ? [] : pupilsIn(list, room);
  const flawed = pupils.filter(({ flaw }) => flaw).length;

  const open = async (file: File) => {
    const opened = await openClassFile(file);
    if (typeof opened === "string") return requests.refuse(opened);
    text.value = box.current!.value = opened.text;
    chosen.value = {};
  };
  const register = async () => {
    const members = pupils.map(({ name, registerId, team }) => ({ name, registerId, team }));
    if (
      await requests.send(
        "POST /api/rooms/{code}/register",
        { code, body: { members } },
        "The cards are made.",
      )
    ) browser.go(roomPages.cards(code));
  };
  return (
    <div class="stack unprinted">
      <details class="card" open={!hasCards} data-writes>
        <summary>Add a class list</summary>
        <div class="stack">
          <label class="stack">
            Paste the list from a spreadsheet or a register, with a pupil on each line
            <textarea
              ref={box}
              rows={6}
              autofocus={!hasCards}
              dir="auto"
              spellcheck={false}
              onInput={({ currentTarget }) => text.value = currentTarget.value}
            />
          </label>
          <div class="row">
            <FileButton onFile={open} />
          </div>
          {isTooLong && (
            <Line class="notice">
              That is {list.rows.length} rows, and a room takes {ROOM_LIMITS.members} members.
            </Line>
          )}
          {pupils.length > 0 && (
            <>
              <div class="row fields">
                {list.roles.map((role, i) => (
                  <label key={i}>
                    <bdi {...UNTRANSLATED}>
                      {list.header?.[i] || list.rows[0][i] || `Column ${i + 1}`}
                    </bdi>
                    <select
                      value={role}
                      onInput={({ currentTarget }) =>
                        chosen.value = { ...chosen.value, [i]: currentTarget.value as Role }}
                    >
                      {Object.entries(ROLES).map(([value, label]) => (
                        <option key={value} value={value}>{label}</option>
                      ))}
                    </select>
                  </label>
                ))}
              </div>
              <Preview pupils={pupils} />
              {flawed > 0 && (
                <Line class="notice">Mend {countText(flawed, "row")} in the box above first.</Line>
              )}
              <button type="button" class="primary" disabled={flawed > 0} onClick={register}>
                <Line as="span">Make {countText(pupils.length, "card")}</Line>
              </button>
            </>
          )}
        </div>
      </details>
      {hasCards && (
        <div class="row">
          <button type="button" onClick={() => print()}>Print the cards</button>
        </div>
      )}
      <StatusLine {...requests.status.value} />
    </div>
  );
}

function Preview({ pupils }: { pupils: Pupil[] }): JSX.Element {
  return (
    <ol class="roster" aria-label="What was understood">
      {pupils.map(({ name, registerId, team, flaw, doubt }, i) => (
        <li key={i}>
          <div>
            <span {...UNTRANSLATED}>
              {i + 1}. <bdi>{name}</bdi>{" "}
              <small class="dim">{[registerId, team].filter(Boolean).join(" · ")}</small>
            </span>
            {(flaw ?? doubt) && (
              <Line class={flaw ? "notice" : "notice pending"}>{flaw ?? doubt}</Line>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
