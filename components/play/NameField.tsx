// The field never takes focus by itself. It appears under hands that are still playing, and one key
// must play again whether or not the player wants a name.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../../client/play/session.ts";
import { Line } from "../ui/Line.tsx";

function focusMainButton(): void {
  document.querySelector<HTMLElement>("[data-focus]")?.focus();
}

export function NameField({ session }: { session: Session }): JSX.Element {
  const { player, phases } = session;
  const field = useRef<HTMLInputElement>(null);
  const refused = player.outbox.refusedName.value;
  const unsent = player.outbox.name.value;

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (event.key?.toLowerCase() !== "n" || !isPlain || event.target === field.current) return;
      event.preventDefault();
      field.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  // The field is removed once the name is accepted. Hold the result, so that the rank is not
  // skipped.
  useLayoutEffect(() => () => {
    if (document.activeElement !== field.current) return;
    phases.holdResult();
    focusMainButton();
  }, []);

  const submit = (event: Event) => {
    event.preventDefault();
    field.current!.focus();
    session.draftName = field.current!.value;
    session.sendName();
  };
  const waiting = unsent && (player.cutOff.value ? "Your name is waiting to be sent." : "Sending…");
  return (
    <form class="row name" onSubmit={submit}>
      <label for="name">Name</label>
      <input
        ref={field}
        id="name"
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        defaultValue={session.draftName || (unsent ?? refused)?.name}
        aria-invalid={!!refused}
        aria-describedby="name-help"
        onInput={(event) => session.draftName = event.currentTarget.value}
        onKeyDown={(event) => {
          if (event.key === "Enter" && event.currentTarget.value.trim() === "") {
            event.preventDefault();
            event.stopPropagation();
            return session.onCommand("confirm");
          }
          if (event.key !== "Escape") return;
          event.stopPropagation();
          focusMainButton();
        }}
      />
      <button type="submit">Submit</button>
      <div id="name-help" role="status">
        {refused && <Line class="notice">{refused.reason}</Line>}
        {waiting && <Line class="dim">{waiting}</Line>}
        {!refused && !waiting && (
          <p class="row keys dim">
            <kbd>N</kbd> type a name, to join the boards
          </p>
        )}
      </div>
    </form>
  );
}
