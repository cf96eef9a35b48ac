import type { JSX } from "preact";
import type { Editor } from "../../client/editor/editor.ts";
import { type Knob, readKnob, turned } from "../../client/editor/workbench.ts";
import { DialInput } from "../ui/DialInput.tsx";

export function Knobs(
  { editor: { hand, drafts }, knobs }: { editor: Editor; knobs: Knob[] },
): JSX.Element {
  const level = hand.level.value;
  return (
    <div class="dials">
      {knobs.map((knob) => {
        const value = readKnob(level, knob);
        return (
          <DialInput
            key={knob.id}
            dial={knob}
            value={value}
            shown={value <= knob.min ? knob.off : undefined}
            onTurn={(value) => drafts.change(turned(hand.level.value, knob, value), knob.id)}
          />
        );
      })}
    </div>
  );
}
