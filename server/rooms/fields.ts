// The fields by which a record names its room and its member.

import * as v from "valibot";
import { readCode } from "../store/codes.ts";
import { hexField } from "../store/records.ts";

export const CodeField = v.pipe(
  v.string(),
  v.check((code) => readCode(code) === code, "a room's code"),
);
export const MemberIdField = hexField(12);
