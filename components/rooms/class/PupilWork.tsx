// One pupil's code for one task, for their host to read, run, comment on and show.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { call, UNANSWERED } from "../../../client/net/call.ts";
import type { Row } from "../../../client/rooms/class/class-watch.ts";
import { WORK } from "../../../client/rooms/class/task-runs.ts";
import type { GameId } from "../../../game/registry.ts";
import { lessonOf } from "../../../protocol/lessons/of-task.ts";
import { roomPages } from "../../../protocol/paths.ts";
import { LANGUAGES } from "../../../protocol/pilots.ts";
import type {
  CodeVersion,
  PupilWork as Work,
  ReviewChange,
  TaskView,
} from "../../../protocol/tasks.ts";
import { TASK_LIMITS } from "../../../protocol/teaching.ts";
import { VIEWS } from "../../games/all-views.ts";
import { Prose } from "../../lab/Prose.tsx";
import { Viewer } from "../../lab/Viewer.tsx";
import { momentText } from "../../ui/format.ts";
import { Line } from "../../ui/Line.tsx";
import { StatusLine } from "../../ui/StatusLine.tsx";
import { Name } from "../parts.tsx";
import type { ClassParts } from "./class-parts.ts";
import { Listing } from "./Listing.tsx";
import { useTaskRun } from "./use-task-run.ts";

interface PupilWorkProps extends ClassParts {
  row: Row;
  task: TaskView;
  close(): void;
}

export function PupilWork(props: PupilWorkProps): JSX.Element {
  const { watch: { platform, code }, requests, row: { member, name, tasks }, task, close } = props;
  const progress = tasks.find((each) => each.task === task.task)!;
  const dialog = useRef<HTMLDialogElement>(null);
  const work = useSignal<Work | string>("Fetching their code…");
  /** The id of the version on show. Without one, it follows their latest. */
  const chosen = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  useEffect(() => {
    call(platform, `GET ${WORK}`, { code, member, task: task.task }).then(({ value, reason }) => {
      if (value || typeof work.value === "string") work.value = value ?? reason ?? UNANSWERED;
    });
  }, [progress.at]);
  const versions = typeof work.value === "string" ? [] : work.value.versions;
  const index = chosen.value
    ? Math.max(versions.findIndex(({ id }) => id === chosen.value), 0)
    : versions.length - 1;
  const version: CodeVersion | undefined = versions[index];
  return (
    <dialog ref={dialog} class="card pupil-work" aria-labelledby="whose" onClose={close}>
      <div class="heading">
        <h2 id="whose">
          <Name>{name}</Name>: <bdi>{task.title}</bdi>
        </h2>
        <button type="button" onClick={() => dialog.current!.close()}>Close</button>
      </div>
      <div class="reading">
        {version
          ? (
            <>
              <label class="row">
                <input
                  type="range"
                  aria-label="Version"
                  max={versions.length - 1}
                  value={index}
                  onInput={({ currentTarget }) =>
                    chosen.value = versions[currentTarget.valueAsNumber].id}
                />
                <Line as="small">
                  {index + 1} of {versions.length}: {version.cause},{" "}
                  {momentText(Date.parse(version.at))}, {LANGUAGES[version.language].title}
                </Line>
              </label>
              <Listing source={version.source} before={versions[index - 1]?.source} />
            </>
          )
          : (
            <Line class="dim">
              {typeof work.value === "string" ? work.value : "They have no code for this task yet."}
            </Line>
          )}
        {typeof work.value !== "string" && (
          <Comment {...props} first={work.value.comment} help={progress.help} />
        )}
      </div>
      {!task.isTakenDown && <Trying {...props} version={version} />}
      <StatusLine {...requests.status.value} />
    </dialog>
  );
}

/** Comments that were typed and not sent, by pupil and task, so that closing the dialog loses none. */
const drafts = new Map<string, string>();

function Comment(
  { watch, requests, row: { member }, task: { task }, first = "", help }: PupilWorkProps & {
    first?: string;
    help?: number;
  },
): JSX.Element {
  const key = `${member} ${task}`;
  const send = async (body: ReviewChange, done: string) => {
    const isSent = await requests.send(
      `PATCH ${WORK}`,
      { code: watch.code, member, task, body },
      done,
    );
    if (isSent && drafts.get(key) === body.comment) drafts.delete(key);
    watch.refresh();
  };
  const box = useRef<HTMLTextAreaElement>(null);
  const sendComment = () =>
    send({ comment: box.current!.value, helped: help }, "The comment is sent.");
  useLayoutEffect(() => () => {
    if ((drafts.get(key) ?? first) === first) return;
    requests.refuse("Your comment is not sent. Open the code again to finish it.");
  }, []);
  return (
    <div class="stack" data-writes>
      <textarea
        ref={box}
        aria-label="Comment"
        placeholder="A comment, which they see in their lab"
        rows={2}
        dir="auto"
        maxLength={TASK_LIMITS.commentLength}
        defaultValue={drafts.get(key) ?? first}
        onInput={({ currentTarget }) => drafts.set(key, currentTarget.value)}
      />
      <div class="row">
        <button type="button" onClick={sendComment}>Send the comment</button>
        {help !== undefined && (
          <button
            type="button"
            onClick={() => send({ helped: help }, "Their call for help is answered.")}
          >
            I have helped
          </button>
        )}
      </div>
    </div>
  );
}

function Trying(
  { watch, requests, sandbox, row: { member }, task, version }: PupilWorkProps & {
    version?: CodeVersion;
  },
): JSX.Element {
  const running = useSignal<string | undefined>(undefined);
  const { shown, verdict, passed } =
    useTaskRun(sandbox, task, running.value === version?.id ? version : undefined).value;
  const project = async (isNamed: boolean) => {
    const spotlight = { member, task: task.task, version: version!.id, isNamed };
    await requests.send(
      "PATCH /api/rooms/{code}/class",
      { code: watch.code, body: { spotlight } },
      "It goes on the projector’s page.",
    );
    watch.refresh();
  };
  return (
    <div class="trying">
      <Viewer view={VIEWS[task.game as GameId]} lesson={lessonOf(task)} {...shown} />
      <div role="status">
        {verdict && (
          <p
            key={verdict}
            class={`notice ${passed ? "good" : passed === false ? "" : "pending"}`}
            data-run
          >
            <Prose text={verdict} />
          </p>
        )}
      </div>
      {version && (
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={running.value === version.id}
            onClick={() => running.value = version.id}
          >
            Run it
          </button>
          <span class="row" data-writes>
            <a href={roomPages.screen(watch.code)} target="_blank">On the projector:</a>
            <button type="button" onClick={() => project(true)}>With their name</button>
            <button type="button" onClick={() => project(false)}>Without it</button>
          </span>
        </div>
      )}
    </div>
  );
}
