// Turns presses and drags, by pointer or by keys, into changes to the open draft.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Board, WATER } from "../../game/forest/board.ts";
import type { Design } from "../../game/modes.ts";
import type { Drafts } from "./drafts.ts";
import type { Grip, Place, Thing, Tool, Workbench } from "./workbench.ts";

export const MOVE: Tool = {
  id: "move",
  label: "Move",
  hint: "Drag a marker to move it. Press one to change it or remove it.",
  apply: (design) => design,
};

interface Drag {
  path: Place[];
  /** The thing that is being moved, as it was when the drag began. */
  held?: Thing;
}

export class Hand {
  readonly tools: Tool[];
  readonly tool: Signal<Tool>;
  readonly grip: Signal<Grip> = signal({ paint: WATER, radius: 2, second: 0 });
  /** The `field` of the selected thing. */
  readonly picked: Signal<string | undefined> = signal();
  /** Where the keys are pointing, on the sheet. */
  readonly cursor: Signal<Place>;
  readonly drag: Signal<Drag | undefined> = signal();
  /** The cells that the drag would paint. */
  readonly wet: ReadonlySignal<Board | undefined> = computed(() => {
    const drag = this.drag.value;
    return drag && !drag.held
      ? this.tool.value.cells?.(this.level.value, drag.path, this.grip.value)
      : undefined;
  });
  /** The level as it would be if the drag ended now, apart from paint. */
  readonly preview: ReadonlySignal<Design> = computed(() => {
    const result = this.drag.value && !this.wet.value && this.resultOf(this.drag.value);
    return result && typeof result === "object" ? result : this.level.value;
  });
  readonly things: ReadonlySignal<Thing[]> = computed(() =>
    this.bench.thingsIn(this.preview.value)
  );
  readonly level: ReadonlySignal<Design> = computed(() => this.drafts.open.value.level);

  constructor(
    readonly bench: Workbench,
    private drafts: Drafts,
    private refuse: (text: string) => void,
  ) {
    this.tools = [...bench.tools, MOVE];
    this.tool = signal(this.tools[0]);
    this.cursor = signal([bench.size[0] / 2, bench.size[1] / 2]);
  }

  get pickedThing(): Thing | undefined {
    return this.things.value.find(({ field }) => field === this.picked.value);
  }

  take(tool: Tool): void {
    this.cancel();
    this.tool.value = tool;
    if (tool !== MOVE) this.picked.value = undefined;
  }

  hold(change: Partial<Grip>): void {
    this.grip.value = { ...this.grip.value, ...change };
  }

  /** A marker within `reach` is picked up, unless the tool is one that draws. */
  press(spot: Place, reach: number): void {
    const tool = this.tool.value;
    const picksUp = tool === MOVE || (tool.places && !tool.cells);
    const held = picksUp ? this.thingNear(spot, tool === MOVE ? reach : reach / 2) : undefined;
    batch(() => {
      this.picked.value = held?.field;
      this.drag.value = { path: [this.bench.fromSheet(spot)], held };
    });
  }

  moveTo(spot: Place): void {
    const drag = this.drag.value;
    const place = this.bench.fromSheet(spot);
    if (drag && String(place) !== String(drag.path.at(-1))) {
      this.drag.value = { ...drag, path: [...drag.path, place] };
    }
  }

  release(): void {
    const drag = this.drag.value;
    if (!drag) return;
    const result = this.resultOf(drag);
    const before = this.bench.thingsIn(this.level.value);
    batch(() => {
      this.drag.value = undefined;
      if (typeof result === "string") return this.refuse(result);
      this.drafts.change(result);
      if (!drag.held) this.picked.value = newThing(before, this.bench.thingsIn(result))?.field;
    });
  }

  cancel(): void {
    this.drag.value = undefined;
  }

  /** Selects a thing, and moves the cursor and the timeline to it. */
  pick(thing: Thing): void {
    this.picked.value = thing.field;
    if (thing.at) this.cursor.value = this.bench.toSheet(thing.at);
    if (thing.second !== undefined) this.hold({ second: thing.second });
  }

  pickNext(): void {
    const things = this.things.value;
    const next = things[(things.indexOf(this.pickedThing!) + 1) % things.length];
    if (next) this.pick(next);
  }

  removePicked(): void {
    const level = this.pickedThing?.removed?.();
    if (!level) return;
    this.cancel();
    this.picked.value = undefined;
    this.drafts.change(level);
  }

  private resultOf({ path, held }: Drag): Design | string {
    const level = this.level.value;
    if (!held) return this.tool.value.apply(level, path, this.grip.value);
    // A press without a drag selects a thing, and must not move it.
    return path.length > 1 && held.movedTo ? held.movedTo(path.at(-1)!) : level;
  }

  private thingNear([x, y]: Place, reach: number): Thing | undefined {
    const away = ({ at }: Thing) => {
      const [u, v] = at ? this.bench.toSheet(at) : [Infinity, Infinity];
      return Math.hypot(u - x, v - y);
    };
    // Of two markers in one place, the selected one comes first.
    return [this.pickedThing ?? [], this.things.value].flat()
      .filter((thing) => away(thing) <= reach).sort((a, b) => away(a) - away(b)).at(0);
  }
}

/** The thing that a tool has just placed. */
function newThing(before: Thing[], after: Thing[]): Thing | undefined {
  const isSame = (a: Thing, b: Thing) =>
    a.sign === b.sign && `${a.at} ${a.second}` === `${b.at} ${b.second}`;
  const changed = after.filter((thing) => !before.some((old) => isSame(old, thing)));
  return after.length > before.length || changed.length === 1 ? changed.at(-1) : undefined;
}
