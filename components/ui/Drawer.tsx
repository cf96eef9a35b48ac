import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

interface DrawerProps<Name> {
  names: readonly Name[];
  chosen: Signal<Name>;
  children: ComponentChildren;
}

/** A row of buttons, over the panel of the one that is pressed. */
export function Drawer<Name extends string>(
  { names, chosen, children }: DrawerProps<Name>,
): JSX.Element {
  return (
    <div class="card side">
      <nav class="choices" aria-label="Panels">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen.value}
            onClick={() => chosen.value = name}
          >
            {name}
          </button>
        ))}
      </nav>
      <section key={chosen.value} class="drawer" aria-label={chosen.value} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}
