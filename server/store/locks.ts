/** A mutex for each name. Work under one name runs one piece at a time, in order of arrival. */
export class Locks {
  private last = new Map<string, Promise<unknown>>();

  take<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const turn: Promise<Result> = (this.last.get(name)?.then(work, work) ?? work()).finally(() => {
      if (this.last.get(name) === turn) this.last.delete(name);
    });
    this.last.set(name, turn);
    return turn;
  }
}
