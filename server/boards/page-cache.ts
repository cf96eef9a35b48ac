// Caches pages of boards for as long as the database says that their board has not changed.
//
// Every lookup asks for the board's version, with a read that starts after the lookup does, so it
// sees any write that any process has acknowledged. Lookups that arrive together share that read.
// Only a poll accepts a version that is a moment old, so many watchers cost little more than one.

import type { BoardPage } from "../../protocol/responses.ts";
import { playerKeys } from "../identity/records.ts";
import { BoundedMap } from "../store/bounded-map.ts";
import { digest } from "../store/digest.ts";
import { numberIn } from "../store/keys.ts";
import { SharedReads } from "../store/shared-reads.ts";
import type { Store } from "../store/store.ts";
import type { Board } from "./boards.ts";
import { type PageRange, readPage } from "./standings.ts";
import { type Census, totalKey } from "./tally.ts";

const MAX_PAGES = 1000;
const MAX_NAMES = 10_000;
/**
 * Polls reuse a version for this long. That is over half the time between two polls, so all
 * watchers together read less than twice as often as one.
 */
const POLL_SHARING_MS = 1500;

export interface CachedPage {
  page: BoardPage;
  json: string;
  /** Made on first use. */
  gzipped?: Uint8Array<ArrayBuffer>;
  /** A weak ETag, since the page may be sent compressed. */
  etag: string;
}

interface BoardVersion {
  version: string;
  census: Census;
  names: Map<string, string>;
}

export class PageCache {
  private pages = new BoundedMap<string, { version: string; page: Promise<CachedPage> }>(MAX_PAGES);
  private versions = new SharedReads((boardId) => this.readVersion(boardId));
  private lastVersions = new BoundedMap<string, BoardVersion & { at: number }>(MAX_PAGES);
  /** Names by player id. Rereading them for 400 players' own pages takes most of a slow core. */
  private names = new BoundedMap<string, string>(MAX_NAMES);
  private lastRename: string | null = null;

  constructor(private store: Store) {}

  /** `pay` is called before a page is read from the database, and may refuse that by throwing. */
  async get(
    board: Board,
    range: PageRange,
    pay: (range: PageRange) => void,
    isPoll = false,
  ): Promise<CachedPage> {
    const last = isPoll && this.lastVersions.get(board.id);
    const isFresh = last && Math.abs(this.store.now() - last.at) < POLL_SHARING_MS;
    const { version, census, names } = isFresh ? last : await this.versions.get(board.id);
    const name = `${board.id} ${range.limit} ${range.cursor} ${range.before} ${range.around}`;
    const known = this.pages.get(name);
    if (known && known.version >= version) return await known.page;
    pay(range);
    const page = readPage(this.store, board, range, census, names).then(withJson);
    this.pages.set(name, { version, page });
    page.catch(() => this.pages.delete(name));
    return await page;
  }

  /** A page's version is the later of two versionstamps: its board's, and the last rename's. */
  private async readVersion(boardId: string): Promise<BoardVersion> {
    const at = this.store.now();
    const [renamed, total] = await this.store.getMany([playerKeys.renamed(), totalKey(boardId)]);
    const [, version] = [renamed.versionstamp ?? "", total.versionstamp ?? ""].sort();
    const census = { total: numberIn(total), version: total.versionstamp };
    if (renamed.versionstamp !== this.lastRename) this.names = new BoundedMap(MAX_NAMES);
    this.lastRename = renamed.versionstamp;
    const known = { version, census, names: this.names, at };
    this.lastVersions.set(boardId, known);
    return known;
  }
}

function withJson(page: BoardPage): CachedPage {
  const json = JSON.stringify(page);
  return { page, json, etag: `W/"${digest(json)}"` };
}
