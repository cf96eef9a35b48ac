// Remembers pages of boards for as long as the database says that their board has not changed.
//
// Every lookup asks for the board's version, with a read that starts after the lookup does, so it
// sees any write that any process has acknowledged. Lookups that arrive together share that read.

import type { BoardPage } from "../protocol/responses.ts";
import type { Board } from "./boards.ts";
import { digest } from "./digest.ts";
import { type Asker, FairQueue } from "./fair-queue.ts";
import { Recent } from "./recent.ts";
import { keys } from "./records.ts";
import { SharedReads } from "./shared-reads.ts";
import { type PageRange, readPage } from "./standings.ts";
import type { Store } from "./store.ts";
import { numberIn, totalKey } from "./tally.ts";
import { SMALL_BOARD, WholeBoards } from "./whole-board.ts";

const MAX_PAGES = 1000;
const MAX_NAMES = 10_000;

export interface SharedPage {
  page: BoardPage;
  json: Uint8Array<ArrayBuffer>;
  /** It is a weak one, since a host may compress the page. */
  etag: string;
}

export interface Reader extends Asker {
  /** It is called before a page is read from the database, and may refuse that by throwing. */
  pay(range: PageRange): void;
}

interface Checked {
  version: string;
  total: number;
}

export class PageCache {
  private pages = new Recent<string, { version: string; page: Promise<SharedPage> }>(MAX_PAGES);
  private names = new Recent<string, string>(MAX_NAMES);
  private renames?: string | null;
  private checks = new SharedReads((boardId) => this.check(boardId));
  private queue: FairQueue;
  private wholeBoards: WholeBoards;

  /** A file reads one thing at a time, so more at once would only hold up its commits. */
  constructor(private store: Store) {
    this.queue = new FairQueue(store.isRemote ? 24 : 2);
    this.wholeBoards = new WholeBoards(store);
  }

  async get(board: Board, range: PageRange, reader: Reader): Promise<SharedPage> {
    const { version, total } = await this.checks.get(board.id);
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
    const read = () =>
      readPage(this.store, board, range, { names: this.names, retries: !this.queue.isBusy });

    const known = remembered();
    if (known) return await known;
    reader.pay(range);
    if (this.queue.isFull && total <= SMALL_BOARD) {
      const page = await this.wholeBoards.page(board, range, this.names);
      if (page) return await remember(Promise.resolve(page));
    }
    // Someone else may have read it by the time that this reader's turn comes.
    return await this.queue.run(reader, () => remembered() ?? remember(read()));
  }

  /** Versionstamps only rise, so the later of the two dates the page. */
  private async check(boardId: string): Promise<Checked> {
    const [renames, total] = await this.store.getMany([keys.revision(), totalKey(boardId)]);
    // A new map, so that a read that began before the rename cannot put the old name back.
    if (renames.versionstamp !== this.renames) this.names = new Recent(MAX_NAMES);
    this.renames = renames.versionstamp;
    const [, version] = [renames.versionstamp ?? "", total.versionstamp ?? ""].sort();
    return { version, total: numberIn(total) };
  }
}

async function share(page: BoardPage): Promise<SharedPage> {
  const text = JSON.stringify(page);
  return { page, json: new TextEncoder().encode(text), etag: `W/"${await digest(text)}"` };
}
