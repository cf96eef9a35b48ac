// Remembers pages of boards for as long as the database says that their board has not changed.
//
// Every lookup asks for the board's version, with a read that starts after the lookup does, so it
// sees any write that any process has acknowledged. Lookups that arrive together share that read.
// Only a poll makes do with an answer that is a moment old, so that watchers cost no more than one.

import type { BoardPage } from "../protocol/responses.ts";
import type { Board } from "./boards.ts";
import { digest } from "./digest.ts";
import { type Asker, FairQueue } from "./fair-queue.ts";
import { Recent } from "./recent.ts";
import { keys } from "./records.ts";
import { SharedReads } from "./shared-reads.ts";
import { isTop, listRuns, namesOf, type PageRange, readPage } from "./standings.ts";
import type { Store } from "./store.ts";
import { type Census, numberIn, totalKey } from "./tally.ts";
import { SMALL_BOARD, WholeBoards } from "./whole-board.ts";

const MAX_PAGES = 1000;
const MAX_NAMES = 10_000;
/** It is over half the time between two polls, so any number of watchers read less than twice as often as one. */
const POLL_SHARING_MS = 1500;
/** A board that has not been asked about for this long is likely to have new names on it. */
const COLD_MS = 10_000;

export interface SharedPage {
  page: BoardPage;
  json: string;
  /** It is made when it is first asked for. */
  gzipped?: Uint8Array<ArrayBuffer>;
  /** It is a weak one, since a host may compress the page. */
  etag: string;
}

export interface Reader extends Asker {
  /** It is called before a page is read from the database, and may refuse that by throwing. */
  pay(range: PageRange): void;
}

interface Checked {
  version: string;
  census: Census;
}

export class PageCache {
  private pages = new Recent<string, { version: string; page: Promise<SharedPage> }>(MAX_PAGES);
  private names = new Recent<string, string>(MAX_NAMES);
  private renames?: string | null;
  private checks = new SharedReads((boardId) => this.check(boardId));
  private lastChecks = new Recent<string, { at: number; checked: Promise<Checked> }>(MAX_PAGES);
  private queue: FairQueue;
  private wholeBoards: WholeBoards;

  /** A file reads one thing at a time, so more at once would only hold up its commits. */
  constructor(private store: Store, private now: () => number) {
    this.queue = new FairQueue(store.isRemote ? 24 : 2);
    this.wholeBoards = new WholeBoards(store);
  }

  async get(board: Board, range: PageRange, reader: Reader, isPoll = false): Promise<SharedPage> {
    const last = this.lastChecks.get(board.id);
    const ageMs = Math.abs(this.now() - (last?.at ?? -Infinity));
    const checking = isPoll && ageMs < POLL_SHARING_MS ? last!.checked : this.checkAnew(board.id);
    const isCold = this.store.isRemote && !isPoll && ageMs > COLD_MS && isTop(range);
    // A far database is asked for the likely rows meanwhile, so that their names can come with the real ones.
    const likely = isCold
      ? listRuns(this.store, board, { limit: range.limit }).catch(() => [])
      : undefined;
    const { version, census } = await checking;
    const name = `${board.id} ${range.limit} ${range.cursor} ${range.before} ${range.around}`;
    const remembered = () => {
      const known = this.pages.get(name);
      return known && known.version >= version ? known.page : undefined;
    };
    const remember = (reading: Promise<BoardPage>) => {
      const page = reading.then(share);
      this.pages.set(name, { version, page });
      page.catch(() => this.pages.delete(name));
      return page;
    };
    // With others waiting, a page is not read again because its board moved meanwhile.
    const read = () => {
      const { store, names } = this;
      const learning = likely?.then((runs) => namesOf(store, runs, names)).catch(() => {});
      return readPage(store, board, range, {
        names,
        learning,
        census,
        retries: !this.queue.isBusy,
      });
    };

    const known = remembered();
    if (known) return await known;
    reader.pay(range);
    if (this.queue.isFull && census.total <= SMALL_BOARD) {
      const page = await this.wholeBoards.page(board, range, this.names);
      if (page) return await remember(Promise.resolve(page));
    }
    // Someone else may have read it by the time that this reader's turn comes.
    return await this.queue.run(reader, () => remembered() ?? remember(read()));
  }

  private checkAnew(boardId: string): Promise<Checked> {
    const checked = this.checks.get(boardId);
    if (this.lastChecks.get(boardId)?.checked !== checked) {
      this.lastChecks.set(boardId, { at: this.now(), checked });
    }
    return checked;
  }

  /** Versionstamps only rise, so the later of the two dates the page. */
  private async check(boardId: string): Promise<Checked> {
    const [renames, total] = await this.store.getMany([keys.revision(), totalKey(boardId)]);
    // A new map, so that a read that began before the rename cannot put the old name back.
    if (renames.versionstamp !== this.renames) this.names = new Recent(MAX_NAMES);
    this.renames = renames.versionstamp;
    const [, version] = [renames.versionstamp ?? "", total.versionstamp ?? ""].sort();
    return { version, census: { total: numberIn(total), version: total.versionstamp } };
  }
}

async function share(page: BoardPage): Promise<SharedPage> {
  const json = JSON.stringify(page);
  return { page, json, etag: `W/"${await digest(json)}"` };
}
