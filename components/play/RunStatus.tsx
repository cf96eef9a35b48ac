// What has become of a run since it went into the outbox.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Receipt } from "../../client/api.ts";
import type { Outbox, Parcel } from "../../client/outbox.ts";
import type { Ranking } from "../../game/score.ts";
import { countText } from "../format.ts";

export function Delivery(
  { outbox, parcel, by }: { outbox: Outbox; parcel: Parcel; by: Ranking },
): JSX.Element {
  const status = parcel.status.value;
  const unnamed = status.is === "unnamed";
  const root = useRef<HTMLDivElement>(null);
  const typed = useRef("");
  // The name field takes focus when it comes, and hands it on when it goes.
  useLayoutEffect(() => {
    root.current!.parentElement!.querySelector<HTMLElement>("[data-focus]")!.focus();
  }, [unnamed]);

  const submit = (event: Event) => {
    event.preventDefault();
    outbox.sign(typed.current = root.current!.querySelector("input")!.value);
  };
  return (
    <div ref={root} class="delivery" data-outbox={status.is}>
      {unnamed && (
        <form onSubmit={submit}>
          <label for="name">Name</label>
          <input
            id="name"
            type="text"
            required
            data-focus
            dir="auto"
            autocomplete="nickname"
            enterkeyhint="send"
            defaultValue={typed.current}
            aria-invalid={!!status.detail}
            aria-describedby="delivery"
          />
          <button type="submit">Submit</button>
        </form>
      )}
      <p id="delivery" role="status" class={"detail" in status && status.detail ? "notice" : ""}>
        {status.is === "unnamed" && (status.detail ?? "Put this run on the leaderboard.")}
        {status.is === "sending" && "Sending…"}
        {status.is === "waiting" && (
          `No answer from the server. Retrying; ${
            status.stored ? "your run is kept on this device." : "keep this page open."
          }`
        )}
        {status.is === "refused" && `Not ranked. ${status.detail}`}
        {status.is === "saved" && <Standing receipt={status.receipt} by={by} />}
      </p>
    </div>
  );
}

function Standing({ receipt, by }: { receipt: Receipt; by: Ranking }): JSX.Element {
  const [main, week] = receipt.ranks.filter((rank) => rank.by === by.id);
  return (
    <>
      <b>{receipt.personalBest ? "Personal best! " : "Saved. Your best: "}</b>
      Rank {main.rank} of {main.total}
      {main.total > 1 && `, better than ${main.betterThan}%`}.
      {week && week.rank !== main.rank && ` Rank ${week.rank} this week.`}
    </>
  );
}

/** The runs of earlier rounds and pages. */
export function Backlog({ outbox }: { outbox: Outbox }): JSX.Element | null {
  const waiting = outbox.parcels.value;
  const last = outbox.settled.value?.status.value;
  if (waiting.length > 0) {
    const unnamed = waiting[0].status.value.is === "unnamed";
    return (
      <p class="dim" data-outbox="waiting">
        {countText(waiting.length, "run")} waiting{" "}
        {unnamed ? <a href="/me">for your name</a> : "to be sent"}
      </p>
    );
  }
  if (!last) return null;
  return (
    <p class="dim" data-outbox={last.is}>
      Your last run was {last.is === "refused" ? `not ranked. ${last.detail}` : "saved."}
    </p>
  );
}
