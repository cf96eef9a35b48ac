// The store's own records, and the field schemas that every feature's records share.

import * as v from "valibot";
import { wholeNumber } from "../../protocol/fields.ts";
import { DERIVED, keyKind, TRANSIENT, UNCHARGED } from "./keys.ts";

/** A job that has begun, and how far it has got. See jobs.ts. */
export interface JobMark {
  job: string;
  input: Record<string, string>;
  pass: number;
  /** The last key that this pass has dealt with. */
  after?: Deno.KvKey;
}

export const storeKeys = {
  format: keyKind<number>("format", UNCHARGED, DERIVED),
  /** The sum of what all records weigh. */
  bytes: keyKind<Deno.KvU64>("bytes", UNCHARGED, TRANSIENT),
  /** Written only to test that writing works. */
  probe: keyKind<Uint8Array, [name: string]>("probe", UNCHARGED, TRANSIENT),
  /** A subject's unfinished jobs, in the order in which they are to be done. */
  jobs: keyKind<JobMark[], [subject: string]>("jobs", UNCHARGED, TRANSIENT),
  /** A key that the sweep is to delete at some time. */
  expiry: keyKind<Deno.KvKey, [at: number, name: string]>("expiry", 200, TRANSIENT),
  /** Each commit to a remote database writes one, so that a resent commit is recognised. */
  commit: keyKind<true, [id: string]>("commit", UNCHARGED, TRANSIENT),
};

export function hexField(length: number): v.GenericSchema<string> {
  const pattern = new RegExp(`^[0-9a-f]{${length}}$`);
  return v.pipe(v.string(), v.regex(pattern, `${length} hexadecimal digits`));
}

export const HashField = hexField(32);
/** In ms since 1970. */
export const MomentField = wholeNumber(0, Date.UTC(9999, 0));
export const CountField = wholeNumber(0, 2 ** 32 - 1);
export const FlagField = v.optional(v.literal(true));
export const WordsField = v.pipe(v.string(), v.regex(/^[\w -]{0,60}$/));
