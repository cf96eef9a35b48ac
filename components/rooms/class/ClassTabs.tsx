import type { JSX } from "preact";
import { roomPages } from "../../../protocol/paths.ts";
import { Tabs } from "../../ui/Tabs.tsx";

export const CLASS_TABS = ["class", "tasks", "marks"] as const;
export type ClassTab = typeof CLASS_TABS[number];

/** The way between a teacher's pages. */
export function ClassTabs(
  { code, current }: { code: string; current: ClassTab | "cards" | "room" },
): JSX.Element {
  const tabs = [
    { id: "class", label: "Class", href: roomPages.class(code) },
    { id: "tasks", label: "Tasks", href: roomPages.class(code, { tab: "tasks" }) },
    { id: "marks", label: "Marks", href: roomPages.class(code, { tab: "marks" }) },
    { id: "room", label: "Room and tournaments", href: roomPages.room(code) },
    { id: "cards", label: "Cards", href: roomPages.cards(code) },
  ];
  return (
    <Tabs label="Your class" tabs={tabs.map((tab) => ({ ...tab, current: tab.id === current }))} />
  );
}
