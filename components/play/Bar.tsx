import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { GameState } from "../../game/game.ts";
import { FLAME, Icon } from "../Icon.tsx";
import { beatOf } from "../Layer.tsx";
import type { View } from "../view.ts";

interface BarProps {
  title: ComponentChildren;
  subtitle: string;
  children?: ComponentChildren;
}

export function Bar({ title, subtitle, children }: BarProps): JSX.Element {
  return (
    <>
      <div class="title">
        <a class="tool logo" href="/" aria-label="Slow Burn home">
          <Icon path={FLAME} />
        </a>
        <h1>
          {title} <small>{subtitle}</small>
        </h1>
      </div>
      <div class="tools">{children}</div>
    </>
  );
}

interface ToolProps {
  label: string;
  icon: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(event: MouseEvent): void;
}

export function Tool({ label, icon, pressed, ...rest }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Icon path={icon} />
    </button>
  );
}

/** A state changes in place, so it is the `time` signal that says when to draw it again. */
export interface Moving {
  view: View;
  state: GameState;
  time: ReadonlySignal<number>;
}

/** Draws a component again on each beat, as the scene's own numbers are. */
export function useBeat(time: ReadonlySignal<number>): number {
  return useComputed(() => beatOf(time.value)).value;
}

export function Stats({ view, state, time, running }: Moving & { running: boolean }): JSX.Element {
  useBeat(time);
  if (!running) void time.value;
  return (
    <dl class="stats">
      {view.stats(state).map(({ id, label, value, unit, alarm }) => (
        <div key={id} class={alarm ? "alarm" : undefined}>
          <dt>{label}</dt>
          <dd>
            <b data-stat={id}>{value}</b>
            {unit}
          </dd>
        </div>
      ))}
    </dl>
  );
}
