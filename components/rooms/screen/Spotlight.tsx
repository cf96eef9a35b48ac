// A pupil's code on the projector, beside its round, which plays over and over.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { browser } from "../../../client/browser.ts";
import { call } from "../../../client/net/call.ts";
import { withRetries } from "../../../client/net/retry.ts";
import type { Sandbox } from "../../../client/pilot/sandbox.ts";
import { WORK } from "../../../client/rooms/class/task-runs.ts";
import type { GameId } from "../../../game/registry.ts";
import { lessonOf } from "../../../protocol/lessons/of-task.ts";
import type { RoomView } from "../../../protocol/rooms.ts";
import type { CodeVersion, TaskView } from "../../../protocol/tasks.ts";
import { VIEWS } from "../../games/all-views.ts";
import { Prose } from "../../lab/Prose.tsx";
import { RoundScene } from "../../lab/RoundScene.tsx";
import { Listing } from "../class/Listing.tsx";
import { useTaskRun } from "../class/use-task-run.ts";
import { Name } from "../parts.tsx";

/** The lines that fit at the largest size of type. */
const LARGE_LINES = 20;

interface SpotlightProps {
  code: string;
  spotlight: NonNullable<RoomView["spotlight"]>;
  sandbox: Sandbox;
}

export function Spotlight(
  { code, spotlight: { member, task, version, name }, sandbox }: SpotlightProps,
): JSX.Element {
  const found = useSignal<{ task: TaskView; code?: CodeVersion } | undefined>(undefined);
  useEffect(() => {
    withRetries(browser, () => call(browser, `GET ${WORK}`, { code, member, task })).then(
      ({ value }) => {
        // Only the very code that the host has read is shown, whatever has been typed since.
        const code = value?.versions.find(({ id }) => id === version);
        if (value && !value.task.isTakenDown) found.value = { task: value.task, code };
      },
    );
  }, []);
  return (
    <>
      <h1>
        {name ? <Name>{name}</Name> : "Someone’s code"}
        {found.value && (
          <>
            : <bdi>{found.value.task.title}</bdi>
          </>
        )}
      </h1>
      {found.value && (found.value.code
        ? <Running task={found.value.task} code={found.value.code} sandbox={sandbox} />
        : <p class="dim">That code has changed since. Choose it again on the class’s page.</p>)}
    </>
  );
}

function Running(
  { task, code, sandbox }: { task: TaskView; code: CodeVersion; sandbox: Sandbox },
): JSX.Element {
  const { shown, shown: { playback }, verdict } = useTaskRun(sandbox, task, code).value;
  useEffect(
    () =>
      playback.time.subscribe(() =>
        playback.isRunning || playback.paused.value || playback.seek(0)
      ),
    [playback],
  );
  return (
    <div class={code.source.split("\n").length > LARGE_LINES ? "spotlight is-long" : "spotlight"}>
      <Listing source={code.source} />
      <div>
        <RoundScene view={VIEWS[task.game as GameId]} lesson={lessonOf(task)} {...shown} />
        <p key={verdict}>
          <Prose text={verdict ?? ""} />
        </p>
      </div>
    </div>
  );
}
