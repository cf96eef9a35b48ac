// A teacher's view of their class. While it is open, it checks each pass that a pupil's browser claims.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { browser, heartbeat } from "../../../client/browser.ts";
import { fadeStatus, RequestQueue } from "../../../client/net/requests.ts";
import { Sandbox } from "../../../client/pilot/sandbox.ts";
import { ClassWatch } from "../../../client/rooms/class/class-watch.ts";
import { PassChecker } from "../../../client/rooms/class/task-runs.ts";
import type { SandboxUrls } from "../../../protocol/pilots.ts";
import type { ClassProgress } from "../../../protocol/tasks.ts";
import { Bar } from "../../play/Bar.tsx";
import { StatusLine } from "../../ui/StatusLine.tsx";
import { Name } from "../parts.tsx";
import type { ClassParts } from "./class-parts.ts";
import { ClassGrid } from "./ClassGrid.tsx";
import { type ClassTab, ClassTabs } from "./ClassTabs.tsx";
import { MarksTable } from "./MarksTable.tsx";
import { TaskList } from "./TaskList.tsx";

export interface ClassPageProps {
  code: string;
  title: string;
  tab: ClassTab;
  progress: ClassProgress;
  urls: SandboxUrls;
}

const PANELS: Record<ClassTab, (parts: ClassParts) => JSX.Element> = {
  class: ClassGrid,
  tasks: TaskList,
  marks: MarksTable,
};

export function ClassPage({ code, title, tab, progress, urls }: ClassPageProps): JSX.Element {
  const [parts, checker] = useMemo(() => {
    const sandbox = Sandbox.open(browser, urls);
    const watch = new ClassWatch(browser, code, progress);
    return [
      { watch, sandbox, requests: new RequestQueue(browser) },
      new PassChecker(browser, watch, sandbox),
    ];
  }, []);
  const { watch, requests } = parts;
  useLayoutEffect(() => {
    const stop = new AbortController();
    heartbeat(() => (watch.tend(), checker.tend(stop.signal)), stop.signal);
    stop.signal.addEventListener("abort", fadeStatus(requests));
    return () => stop.abort();
  }, []);
  const takeOff = () =>
    requests.send(
      "PATCH /api/rooms/{code}/class",
      { code, body: { spotlight: null } },
      "It is off the projector.",
    )
      .then(() => watch.refresh());
  const [Panel, { length: waiting }] = [PANELS[tab], checker.waiting];
  const trouble = watch.trouble.value ?? checker.trouble.value;
  const checking = waiting > 0
    ? `Checking ${waiting === 1 ? "1 pass" : `${waiting} passes`}…`
    : "Every pass is checked";
  return (
    <main class="class-page" data-room={code}>
      <Bar title={<Name>{title}</Name>} subtitle={checking}>
        {watch.state.value.spotlight && (
          <button type="button" onClick={takeOff} data-writes>Clear the projector</button>
        )}
        <ClassTabs code={code} current={tab} />
      </Bar>
      <div class="class-panel">
        {trouble && <p key={trouble} class="notice" role="alert">{trouble}</p>}
        <Panel {...parts} />
      </div>
      <StatusLine {...requests.status.value} />
    </main>
  );
}
