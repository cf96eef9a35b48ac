import type { JSX } from "preact";
import type { Editor } from "../../client/editor/editor.ts";
import { withLevel } from "../../game/course.ts";
import { prizesOf } from "../../game/medals.ts";
import { Medals } from "../play/Medals.tsx";
import { measureText } from "../ui/format.ts";
import { Line } from "../ui/Line.tsx";
import { Words } from "./SettingsPanel.tsx";

export function SharePanel({ editor }: { editor: Editor }): JSX.Element {
  const { course, course: { rankings: [main] }, hand, player: { account } } = editor;
  const proof = editor.proof.value;
  if (account.summary.value?.banned) {
    return <p class="notice">You are banned, and cannot share levels. You can still make them.</p>;
  }
  if (!proof?.score) {
    return (
      <>
        <Line>
          {proof
            ? "You have changed the level, and your last run no longer proves it. Finish it again."
            : "To share a level, finish it yourself once."}{" "}
          Your run becomes its ghost, and sets its medals.
        </Line>
        <button type="button" class="primary" onClick={() => editor.startTest()}>
          Play it now
        </button>
      </>
    );
  }
  const share = (event: SubmitEvent) => {
    event.preventDefault();
    editor.share(new FormData(event.currentTarget as HTMLFormElement).get("name")?.toString());
  };
  return (
    <form onSubmit={share}>
      <Line class="notice good">Your run proves it, with {measureText(main, proof.score)}.</Line>
      <Medals
        prizes={prizesOf(withLevel(course, { ...hand.level.value, ...proof.marks }), 0)}
        by={main}
      />
      <Words editor={editor} />
      {!account.summary.value?.name && (
        <label class="words">
          Your name, which others will see (optional)
          <input type="text" name="name" autocomplete="off" dir="auto" />
        </label>
      )}
      <p class="dim">
        Only those who have the link can find it. A shared level never changes: if you edit this
        draft or beat your run, and share it again, that is a new level.
      </p>
      <button type="submit" class="primary">Share it, and get the link</button>
    </form>
  );
}
