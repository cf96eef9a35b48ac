import type { JSX } from "preact";
import { levelPages, pages, roomPages } from "../../protocol/paths.ts";
import { FLAME, Icon } from "../ui/Icon.tsx";

/** The site's sections. `roots` are the first segments of the paths that belong to each. */
const SECTIONS: [label: string, href: string, roots: string[]][] = [
  ["Play", pages.home, ["", "levels"]],
  ["Make", levelPages.featured, ["l"]],
  ["Code", pages.labs, ["lab"]],
  ["Rooms", roomPages.all, ["rooms", "r", "results"]],
  ["Scores", pages.scores, ["leaderboard", "report"]],
  ["You", pages.me(), ["me", "link"]],
];

export function Header({ path }: { path: string }): JSX.Element {
  const root = path.split("/")[1];
  return (
    <header>
      <a class="logo" href={pages.home} aria-label="Slow Burn" aria-current={false}>
        <Icon path={FLAME} /> <span>Slow Burn</span>
      </a>
      <nav aria-label="Site">
        {SECTIONS.map(([label, href, roots]) => (
          <a key={label} href={href} aria-current={roots.includes(root)}>{label}</a>
        ))}
      </nav>
    </header>
  );
}
