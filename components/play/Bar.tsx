import type { ComponentChildren, JSX } from "preact";
import { pages } from "../../protocol/paths.ts";
import { FLAME, Icon } from "../ui/Icon.tsx";
import { Line } from "../ui/Line.tsx";

interface BarProps {
  title: ComponentChildren;
  subtitle: string;
  children?: ComponentChildren;
}

export function Bar({ title, subtitle, children }: BarProps): JSX.Element {
  return (
    <>
      <div class="title">
        <a class="tool logo" href={pages.home} aria-label="Slow Burn home">
          <Icon path={FLAME} />
        </a>
        <h1>
          {title} <Line as="small">{subtitle}</Line>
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
