// Real KV in memory, whose commits can be made to go wrong.

export class FaultyKv {
  /** It is given each commit, as a function that sends it, and answers in its place. */
  meddle = (send) => send();
  /** While this is set, the process is gone, and nothing more reaches the database. */
  hasEnded = false;
  landed = 0;
  /** The name of every job that a commit has marked. */
  jobs = new Set();

  constructor(real) {
    this.real = real;
    for (const name of ["get", "getMany", "list"]) {
      this[name] = (...args) => (this.#refuseIfEnded(), real[name](...args));
    }
  }

  static async holding(entries = []) {
    const real = await Deno.openKv(":memory:");
    for (let i = 0; i < entries.length; i += 40) {
      const mutations = entries.slice(i, i + 40).map(([key, value]) => ({
        type: "set",
        key,
        value,
      }));
      await real.atomic().mutate(...mutations).commit();
    }
    return new FaultyKv(real);
  }

  atomic() {
    const parts = { checks: [], mutations: [] };
    const send = async () => {
      if (parts.checks.length > 10) throw new Error("A self-hosted denokv takes 10 checks.");
      const result = await this.real.atomic().check(...parts.checks).mutate(...parts.mutations)
        .commit();
      if (result.ok) this.landed++;
      for (const { value = [] } of parts.mutations.filter(({ key }) => key[0] === "jobs")) {
        for (const { job } of value) this.jobs.add(job);
      }
      return result;
    };
    const operation = {
      check: (...checks) => (parts.checks.push(...checks), operation),
      mutate: (...mutations) => (parts.mutations.push(...mutations), operation),
      commit: () => (this.#refuseIfEnded(), this.meddle(send)),
    };
    return operation;
  }

  close() {
    this.real.close();
  }

  #refuseIfEnded() {
    if (this.hasEnded) throw new Error("The process has ended.");
  }
}
