import type * as v from "valibot";

/**
 * Who may call an endpoint.
 *
 * - `player` has a cookie, and `owner` has the cookie of the ticket or level that the request names.
 * - `guest` knows a room's code, `insider` is its member or its host, and `host` is its host.
 */
export type Who = "anyone" | "player" | "owner" | "guest" | "insider" | "host";

export interface Endpoint {
  who: Who;
  summary: string;
  /** For the OpenAPI document, the parts of the path that cannot be just any text. */
  path?: v.ObjectEntries;
  query?: v.ObjectSchema<v.ObjectEntries, undefined>;
  body?: v.GenericSchema;
  /** By status: what it means, its body, and its type if that is not JSON. */
  answers: Record<number, [string, v.GenericSchema?, string?]>;
  /** The statuses of its own refusals, beside those that follow from `who`, `query` and `body`. */
  refusals?: number[];
}
