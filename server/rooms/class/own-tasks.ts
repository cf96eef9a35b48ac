// What is set for one player, in all their rooms.

import { isBotHeat } from "../../../protocol/heat-kinds.ts";
import { heatsAt } from "../../../protocol/heats.ts";
import { roomPages, taskPath } from "../../../protocol/paths.ts";
import type { OwnTasks } from "../../../protocol/tasks.ts";
import { digest } from "../../store/digest.ts";
import { roomRecordsOf } from "../of-player.ts";
import { roomKeys } from "../records.ts";
import { isHost, type Rooms, seatOf } from "../rooms.ts";
import { checkOf, progressOn, readPupil } from "./progress.ts";
import { OVERALL } from "./records.ts";
import { headingOf, tasksFor, viewOfTask } from "./tasks.ts";

export async function ownTasksOf(
  rooms: Rooms,
  playerId: string,
  since?: string,
): Promise<OwnTasks> {
  const { store } = rooms;
  const teaching = (await roomRecordsOf(store, playerId)).filter(({ teaching }) => teaching)
    .sort((a, b) => b.createdAt - a.createdAt);
  const found = (await Promise.all(teaching.map(async ({ code }) => {
    const snapshot = await rooms.find(code);
    const member = snapshot && seatOf(snapshot, playerId)?.value.id;
    const reviews = member ? await store.values(roomKeys.review(code, member)) : [];
    if (!snapshot) return [];
    const hasTournament = !!member &&
      heatsAt(snapshot.room.heats, store.now(), "open").some((heat) =>
        isBotHeat(heat) && !heat.practice
      );
    return { snapshot, reviews, isHost: isHost(snapshot, playerId), hasTournament };
  }))).flat();
  const outlines = found.map(({ snapshot: { room }, reviews, isHost, hasTournament }) => [
    [room.code, room.title, room.teaching?.revision, isHost, hasTournament],
    reviews.flatMap(({ task, comment, helped, check }) =>
      comment || helped || check?.passed === false ? [task, comment, helped, check] : []
    ),
  ]);
  const stamp = digest(JSON.stringify(outlines)).slice(0, 16);
  if (stamp === since) return { stamp };
  const listed = found.map(
    async ({ snapshot, snapshot: { room: { code, title } }, reviews, isHost, hasTournament }) => {
      const reviewOf = (id: string) => reviews.find(({ task }) => task === id);
      const tasks = tasksFor(snapshot, isHost).map(async (task) => {
        const { comment, helped } = reviewOf(task.id) ?? {};
        const check = checkOf(task, reviewOf(task.id));
        const refuted = check?.passed ? undefined : check?.of;
        return { ...await viewOfTask(store, task), comment, helped, refuted };
      });
      return {
        code,
        title,
        isHost,
        hasTournament,
        tasks: await Promise.all(tasks),
        comment: reviewOf(OVERALL)?.comment,
      };
    },
  );
  return { stamp, rooms: await Promise.all(listed) };
}

/**
 * Where a member goes on signing in: to the first of today's tasks that they have yet to pass. A
 * heat that they can play comes before that.
 */
export async function landingOf(rooms: Rooms, code: string, playerId: string): Promise<string> {
  const snapshot = await rooms.read(code);
  const [member, visible] = [seatOf(snapshot, playerId)?.value, tasksFor(snapshot, false)];
  const canPlay = heatsAt(snapshot.room.heats, rooms.store.now(), "open").some((heat) =>
    !isBotHeat(heat)
  );
  if (!member || visible.length === 0 || canPlay) return roomPages.play(code);
  const { progress, reviews } = await readPupil(rooms.store, snapshot, member);
  const today = visible.filter(({ stage }) => stage === "today");
  const task = [...today, ...visible]
    .find((task) => !progressOn(task, progress.get(task.id), reviews.get(task.id)).passed);
  return taskPath(code, headingOf(task ?? visible.at(-1)!));
}
