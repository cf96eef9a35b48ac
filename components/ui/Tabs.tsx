import type { JSX } from "preact";

export interface Tab {
  label: string;
  href: string;
  current?: boolean;
}

/** Sets aria-current on every tab, or Fresh would mark any link to the same path as current. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ label, href, current }) => (
        <a key={href} href={href} aria-current={current ? "page" : "false"}>{label}</a>
      ))}
    </nav>
  );
}
