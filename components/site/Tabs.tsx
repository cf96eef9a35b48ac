import type { JSX } from "preact";

export type Tab = [label: string, href: string, current?: boolean];

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([text, href, current]) => (
        <a key={text} href={href} aria-current={current ? "page" : undefined}>{text}</a>
      ))}
    </nav>
  );
}
