import type { ComponentChildren, JSX } from "preact";
import { FLAME, Icon } from "./Icon.tsx";

/** Stands where a list would be. */
export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <Icon path={FLAME} />
      {children}
    </div>
  );
}
