import type { ComponentChildren, JSX } from "preact";
import { FLAME, Icon } from "./Icon.tsx";

/** The message that is shown in place of an empty list. */
export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <Icon path={FLAME} />
      {children}
    </div>
  );
}
