import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Editor } from "../../client/editor/editor.ts";
import { cutTo } from "../../client/editor/level-file.ts";
import { UNNAMED } from "../../game/craft.ts";
import { LEVEL_LIMITS } from "../../game/level-limits.ts";
import { Knobs } from "./Knobs.tsx";

export function SettingsPanel({ editor }: { editor: Editor }): JSX.Element {
  return (
    <>
      <Knobs editor={editor} knobs={editor.hand.bench.knobs} />
      <Words editor={editor} />
    </>
  );
}

/** The fields for the level's name and idea. An empty field shows its default. */
export function Words({ editor: { hand, drafts } }: { editor: Editor }): JSX.Element {
  const typed = useRef("");
  const field = (name: "name" | "idea", label: string, maxLength: number) => {
    const value = hand.level.value[name];
    return (
      <label class="words">
        {label}
        <input
          type="text"
          name={`level-${name}`}
          autocomplete="off"
          dir="auto"
          maxLength={maxLength}
          placeholder={UNNAMED[name]}
          value={value === UNNAMED[name] && typed.current !== value ? "" : value}
          onInput={({ currentTarget: { value } }) => {
            typed.current = value;
            // A box takes more than its limit while a word is being composed.
            const words = cutTo(value, maxLength) || UNNAMED[name];
            drafts.change({ ...hand.level.value, [name]: words }, name);
          }}
        />
      </label>
    );
  };
  return (
    <>
      {field("name", "The level’s name", LEVEL_LIMITS.nameLength)}
      {field("idea", "Its idea, in a sentence (optional)", LEVEL_LIMITS.ideaLength)}
    </>
  );
}
