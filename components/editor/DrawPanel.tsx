import type { JSX } from "preact";
import type { Editor } from "../../client/editor/editor.ts";
import type { Hand } from "../../client/editor/hand.ts";
import { knob } from "../../client/editor/workbench.ts";
import { DialInput } from "../ui/DialInput.tsx";
import { countText } from "../ui/format.ts";
import { Icon } from "../ui/Icon.tsx";
import { Line } from "../ui/Line.tsx";
import { TOOL_ICONS } from "./icons.ts";
import { Knobs } from "./Knobs.tsx";
import { PAINTS } from "./Markers.tsx";
import { Trial } from "./Trial.tsx";

const BRUSH = knob("brush", "Width", [0, 8, 1]);

export function DrawPanel({ editor }: { editor: Editor }): JSX.Element {
  const { hand } = editor;
  const tool = hand.tool.value;
  return (
    <>
      <div class="toolbox" role="group" aria-label="Tools">
        {hand.tools.map((each, i) => (
          <button
            key={each.id}
            type="button"
            title={`Key ${i + 1}`}
            aria-pressed={each === tool}
            data-tool={each.id}
            onClick={() => hand.take(each)}
          >
            <Icon path={TOOL_ICONS[each.id]} /> {each.label}
          </button>
        ))}
      </div>
      {tool.cells && <Paints hand={hand} />}
      <Line class="dim">{tool.hint}</Line>
      <Picked editor={editor} />
      <div class="choices">
        <button type="button" onClick={() => editor.rollGround()}>Roll new ground</button>
        <button type="button" onClick={() => editor.tryWithBots()}>Let bots try it</button>
      </div>
      <Trial editor={editor} />
      <details class="dim">
        <summary>Keys</summary>
        <p>
          On the level, the arrows move a cursor, and Shift makes it faster. Space puts the tool
          down, and lifts it again. 1 to 9 choose a tool. N picks the next marker, and Delete
          removes it. Ctrl+Z undoes, and Ctrl+Y redoes. T plays, and comes back.
        </p>
      </details>
    </>
  );
}

function Paints({ hand }: { hand: Hand }): JSX.Element {
  const { paint, radius } = hand.grip.value;
  return (
    <>
      <div class="choices" role="group" aria-label="Paint">
        {PAINTS.map(({ label, colour }, kind) => (
          <button
            key={label}
            type="button"
            aria-pressed={kind === paint}
            onClick={() => hand.hold({ paint: kind })}
          >
            <svg class="swatch" viewBox="0 0 2 2" aria-hidden="true">
              <circle cx="1" cy="1" r="1" fill={colour} />
            </svg>
            {label}
          </button>
        ))}
      </div>
      {hand.tool.value.hasRadius && (
        <div class="dials">
          <DialInput
            dial={BRUSH}
            value={radius}
            shown={countText(2 * radius + 1, "cell")}
            onTurn={(radius) => hand.hold({ radius })}
          />
        </div>
      )}
    </>
  );
}

function Picked({ editor }: { editor: Editor }): JSX.Element | null {
  const thing = editor.hand.pickedThing;
  if (!thing) return null;
  return (
    <div class="card fresh picked-thing">
      <div class="choices">
        <Line as="h2">{thing.label}</Line>
        {thing.removed && (
          <button type="button" onClick={() => editor.hand.removePicked()}>Remove</button>
        )}
      </div>
      {thing.knobs && <Knobs editor={editor} knobs={thing.knobs} />}
    </div>
  );
}
