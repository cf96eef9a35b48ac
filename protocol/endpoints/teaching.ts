import * as v from "valibot";
import { NewRoom, RoomKeys } from "../rooms.ts";
import {
  ClassChange,
  ClassProgress,
  MarkChange,
  Marks,
  NewTask,
  NewUnit,
  OwnTasks,
  PupilWork,
  ReviewChange,
  SinceQuery,
  TaskChange,
  TaskView,
} from "../tasks.ts";
import type { Endpoint } from "./endpoint.ts";

export const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export const TEACHING_ENDPOINTS = {
  "POST /api/rooms/{code}/tasks": {
    who: "host",
    summary: "Set a lesson, or a task of the host's own. A lesson that is set already is changed.",
    body: NewTask,
    answers: { 201: ["The task", TaskView] },
    refusals: [409, 410, 422],
  },
  "PATCH /api/rooms/{code}/tasks/{task}": {
    who: "host",
    summary: "Change a task, or whether pupils see it.",
    body: TaskChange,
    answers: { 200: ["The task", TaskView] },
    refusals: [410, 422],
  },
  "DELETE /api/rooms/{code}/tasks/{task}": {
    who: "host",
    summary: "Delete a task and the comments on it. Pupils keep their code.",
    answers: { 204: ["Deleted"] },
  },
  "POST /api/rooms/{code}/unit": {
    who: "host",
    summary: "Start the unit: Lander's lessons, a practice tournament and a final.",
    body: NewUnit,
    answers: { 204: ["Started"] },
    refusals: [409],
  },
  "POST /api/rooms/{code}/copies": {
    who: "host",
    summary: "Make a new room with this one's tasks, tournaments, scheme and saved cups.",
    body: NewRoom,
    answers: { 201: ["The new room", RoomKeys] },
    refusals: [409, 422],
  },
  "PATCH /api/rooms/{code}/class": {
    who: "host",
    summary: "Change the scheme of marks, or whose code is on the projector.",
    body: ClassChange,
    answers: { 204: ["Changed"] },
  },
  "GET /api/rooms/{code}/progress": {
    who: "host",
    summary: "How far each member is with each task.",
    query: SinceQuery,
    answers: { 200: ["The class", ClassProgress] },
  },
  "GET /api/rooms/{code}/members/{member}/tasks/{task}": {
    who: "host",
    summary: "A member's code for a task, with its versions.",
    query: v.object({ only: v.optional(v.picklist(["solution"], "solution")) }),
    answers: { 200: ["Their work", PupilWork] },
  },
  "PATCH /api/rooms/{code}/members/{member}/tasks/{task}": {
    who: "host",
    summary: "Comment on a member's work, answer their call for help, or say what a check found.",
    body: ReviewChange,
    answers: { 204: ["Stored"] },
  },
  "PATCH /api/rooms/{code}/members/{member}/mark": {
    who: "host",
    summary: "Override a member's mark, or write the comment that goes with it.",
    body: MarkChange,
    answers: { 204: ["Stored"] },
  },
  "GET /api/rooms/{code}/marks": {
    who: "host",
    summary: "Each member's tasks, tournaments, comments and mark.",
    answers: { 200: ["The marks", Marks] },
  },
  "GET /api/rooms/{code}/marks.xlsx": {
    who: "host",
    summary: "The same as a workbook.",
    answers: { 200: ["The workbook", v.string(), XLSX] },
  },
  "GET /api/me/tasks": {
    who: "anyone",
    summary: "The tasks that are set in the player's rooms, with the host's comments.",
    query: SinceQuery,
    answers: { 200: ["The tasks", OwnTasks] },
  },
} satisfies Record<string, Endpoint>;
