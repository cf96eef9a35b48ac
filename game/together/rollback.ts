// A round that is played on from the inputs known so far, and goes back when one comes late.

import type { Game, GameState, Outcome, Round } from "../game.ts";
import type { Pilot } from "../replay.ts";

const CHECKPOINT_TICKS = 20;
/** An input that is older than all of these has the round played again from its start. */
const CHECKPOINTS = 4;

export class Rollback<State extends GameState = GameState> {
  /** It is always the same object, with the same parts, which is how a scene knows what to redraw. */
  readonly state: State;
  outcome?: Outcome;
  private first: State;
  private checkpoints: State[] = [];
  private soundUntil = Infinity;

  /** `pilot` may be asked about any tick, in any order. */
  constructor(private game: Game<State>, round: Round, private pilot: Pilot<State>) {
    this.first = game.start(round.mode, round.seed, round.settings, round.level);
    this.state = copyInto(undefined, this.first);
  }

  /** Says that the input of a tick has changed. */
  revise(tick: number): void {
    this.soundUntil = Math.min(this.soundUntil, Math.max(tick, 0));
  }

  advanceTo(tick: number, afterStep?: (state: State) => void): void {
    const { game, state, checkpoints } = this;
    if (this.soundUntil < state.tick) this.goBack();
    this.soundUntil = Infinity;
    while (!this.outcome && state.tick + 1 <= tick) {
      game.step(state, this.pilot(state) & game.buttons);
      this.outcome = game.outcome(state);
      afterStep?.(state);
      const isRecent = tick - state.tick < CHECKPOINT_TICKS * CHECKPOINTS;
      if (this.outcome || !isRecent || state.tick % CHECKPOINT_TICKS > 0) continue;
      const oldest = checkpoints.length === CHECKPOINTS ? checkpoints.shift() : undefined;
      checkpoints.push(copyInto(oldest, state));
    }
  }

  private goBack(): void {
    const { checkpoints } = this;
    checkpoints.length = checkpoints.findLastIndex(({ tick }) => tick <= this.soundUntil) + 1;
    copyInto(this.state, checkpoints.at(-1) ?? this.first);
    this.outcome = undefined;
  }
}

/** Makes `target` a deep copy of `source`, and keeps as many of its own objects as it can. */
function copyInto<Value>(target: Value | undefined, source: Value): Value {
  if (typeof source !== "object" || source === null) return source;
  if (ArrayBuffer.isView(source)) {
    const [to, from] = [target as Uint8Array | undefined, source as unknown as Uint8Array];
    return (to?.length === from.length ? (to.set(from), to) : from.slice()) as Value;
  }
  if (Array.isArray(source)) {
    const list: unknown[] = Array.isArray(target) ? target : [];
    if (list.length > source.length) list.length = source.length;
    for (let i = 0; i < source.length; i++) list[i] = copyInto(list[i], source[i]);
    return list as Value;
  }
  const object = (target ?? {}) as typeof source;
  for (const key in object) if (!(key in source)) delete object[key];
  for (const key in source) object[key] = copyInto(object[key], source[key]);
  return object;
}
