// The choices above a board. Each keeps all the others that still apply. All but the game and the
// part are folded away, so that the page opens on scores.

import type { JSX } from "preact";
import { type Course, courseOf, coursesOf, findCourse, versionsOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { addDays, mondayOf } from "../../protocol/calendar.ts";
import { levelPages, pages } from "../../protocol/paths.ts";
import type { BoardQuery } from "../../protocol/requests.ts";
import { type Tab, Tabs } from "../ui/Tabs.tsx";

interface BoardChoicesProps {
  games: readonly Game[];
  course: Course;
  /** The choices that were made. The date is left out while it is today's or this week's. */
  chosen: BoardQuery;
  today: string;
  isChoosing: boolean;
}

export function BoardChoices(
  { games, course, chosen, today, isChoosing }: BoardChoicesProps,
): JSX.Element {
  const newest = games.find(({ id }) => id === course.game.id)!;
  const jump = (changes: BoardQuery, to = course) => pathTo(to, course, { ...chosen, ...changes });
  const link: Link = (changes, to) => `${jump(changes, to)}&choosing=1`;
  const by = chosen.by ?? course.rankings[0].id;
  const isAmongRivals = chosen.scope === "rivals";
  const scope = isAmongRivals ? undefined : chosen.scope;
  const isTop = !chosen.around && !chosen.cursor && !chosen.before && !isAmongRivals;
  const gameTabs = games.map((game) => ({
    label: game.title,
    href: jump({}, findCourse(game, course.mode) ?? courseOf(game, "classic")),
    current: game === newest,
  }));
  const rankingTabs = course.game.rankings.map(({ id, label }) => (
    { label, href: link({ by: id }), current: id === by }
  ));
  const partTabs = [
    { label: "Top", href: jump({ around: undefined, scope }), current: isTop },
    { label: "Around me", href: `${jump({ around: "me", scope })}#you`, current: !!chosen.around },
    { label: "Rivals", href: jump({ around: undefined, scope: "rivals" }), current: isAmongRivals },
  ];
  const scopeTabs = [
    { label: "People", href: link({ scope: undefined }), current: chosen.scope !== "bots" },
    { label: "Bots", href: link({ scope: "bots" }), current: chosen.scope === "bots" },
  ];
  const isDated = course.seeding === "dated";
  const periodTabs = isDated ? dayTabs(chosen, today, link) : weekTabs(chosen, today, link);
  // A date has the rules that it began with, and no others.
  const ruleTabs = isDated ? [] : rulesTabs(newest, course, link);
  const ranking = rankingTabs.find(({ current }) => current)!.label.toLowerCase();
  const period = periodTabs.find(({ current }) => current)!.label;
  return (
    <>
      <div class="heading" data-refresh="tabs">
        {course.levelId
          ? <a href={levelPages.level(course.levelId)}>About this level</a>
          : <Tabs label="Game" tabs={gameTabs} />}
        <Tabs label="Part" tabs={partTabs} />
      </div>
      <details class="card" open={isChoosing}>
        <summary data-refresh="summary">
          {period}, by {ranking}. <b>Other boards</b>
        </summary>
        <div class="stack" data-refresh="choices">
          <div class="row">
            <Tabs label="Ranking" tabs={rankingTabs} />
            <Tabs label="Period" tabs={periodTabs} />
            <Tabs label="Who" tabs={scopeTabs} />
            {ruleTabs.length > 1 && <Tabs label="Rules" tabs={ruleTabs} />}
          </div>
          {!course.levelId && <Tabs label="Mode" tabs={modeTabs(newest, course, link)} />}
          {(isDated || chosen.period === "week") && (
            <DatePicker course={course} chosen={chosen} today={today} />
          )}
        </div>
      </details>
    </>
  );
}

type Link = (changes: BoardQuery, to?: Course) => string;

/** The path to the top of `to`'s board, keeping the choices made on `from` that apply there too. */
function pathTo(to: Course, from: Course, chosen: BoardQuery): string {
  const { by, period, date, rules, limit, around, scope, ground } = chosen;
  const isSameGame = to.game.id === from.game.id;
  const isDated = to.seeding === "dated";
  return pages.board(to.game.id, {
    mode: to.mode,
    by: isSameGame ? by : undefined,
    period: isDated ? undefined : period,
    date: isDated || period === "week" ? date : undefined,
    rules: isSameGame && to.mode === from.mode ? rules : undefined,
    ground: isSameGame && isDated ? ground : undefined,
    limit,
    around,
    scope,
  });
}

function modeTabs(newest: Game, { mode }: Course, link: Link): Tab[] {
  const ranked = coursesOf(newest).filter(({ ranked }) => ranked);
  return ranked.map((each) => ({
    label: each.levelNumber ? `${each.levelNumber}. ${each.level!.name}` : each.label,
    href: link({}, each),
    current: each.mode === mode,
  }));
}

function dayTabs({ date }: BoardQuery, today: string, link: Link): Tab[] {
  const shown = date ?? today;
  const near = [-1, 0, 1].map((days) => addDays(shown, days))
    .filter((day) => day < today || day === date);
  return [
    ...near.map((day) => ({
      label: day,
      href: link({ date: day, ground: undefined }),
      current: day === date,
    })),
    { label: "Today", href: link({ date: undefined, ground: undefined }), current: !date },
  ];
}

function weekTabs({ period, date }: BoardQuery, today: string, link: Link): Tab[] {
  const monday = mondayOf(date ?? today);
  const near = [-7, 0, 7].map((days) => addDays(monday, days))
    .filter((day) => period === "week" && (day < mondayOf(today) || (date && day === monday)));
  return [
    { label: "All time", href: link({ period: undefined }), current: period !== "week" },
    ...near.map((day) => (
      { label: `Week of ${day}`, href: link({ date: day }), current: day === monday }
    )),
    {
      label: "This week",
      href: link({ period: "week", date: undefined }),
      current: period === "week" && !date,
    },
  ];
}

/** One tab for each version of the rules under which this course has had boards. */
function rulesTabs(newest: Game, { game, mode }: Course, link: Link): Tab[] {
  return versionsOf(newest, mode).map(({ game: { rulesVersion } }) => ({
    label: `Rules ${rulesVersion}`,
    href: link({ rules: String(rulesVersion) }),
    current: rulesVersion === game.rulesVersion,
  }));
}

function DatePicker(
  { course, chosen, today }: Pick<BoardChoicesProps, "course" | "chosen" | "today">,
): JSX.Element {
  const { by, period, rules, limit, around, scope } = chosen;
  const kept = Object.entries({
    mode: course.mode,
    by,
    period,
    rules,
    limit,
    around,
    scope,
    choosing: "1",
  });
  return (
    <form class="row" action={pages.board(course.game.id)}>
      {kept.map(([name, value]) =>
        value && <input key={name} type="hidden" {...{ name, value }} />
      )}
      <input
        type="date"
        name="date"
        required
        max={today}
        value={chosen.date ?? today}
        aria-label={period === "week" ? "A day of the week to show" : "Date"}
      />
      <button type="submit">Go</button>
    </form>
  );
}
