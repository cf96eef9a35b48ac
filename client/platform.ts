// All that the client's logic needs from outside. A page passes the browser's, and a test its own.

export type KeyValueStorage = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

export interface Platform {
  /** The wall clock in ms since 1970. It runs on while a device sleeps, and may be set wrong. */
  now(): number;
  /** The clock that frames are stamped with, in ms. */
  frameNow(): number;
  random(): number;
  fetch(path: string, init: RequestInit): Promise<Response>;
  /** Absent where there are no sockets. */
  socket?(path: string): WebSocket;
  go(path: string): void;
  /** Throws where storage is blocked, even before anything is read. */
  storage(): KeyValueStorage;
}
