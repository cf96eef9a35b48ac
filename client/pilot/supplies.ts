// Fetches what each language's worker is started with: once, and only when that language is needed.

import { type Signal, signal } from "@preact/signals";
import type { LanguageId, SandboxUrls } from "../../protocol/pilots.ts";
import { fetchBytes, fetchText } from "../net/files.ts";
import type { Platform } from "../platform.ts";
import { Pace } from "./pace.ts";
import type { PythonParts } from "./python/runtime.ts";

/** About what Python's two files come to, for the progress bar. */
const PYTHON_BYTES = 12_200_000;

export interface Supply {
  script: string;
  /** The worker's first message. */
  parts: Partial<PythonParts>;
}

export class Supplies {
  readonly pace: Pace;
  /** How much of Python has arrived, from 0 to 1. */
  readonly progress: Signal<number> = signal(0);
  private fetched = new Map<LanguageId, Promise<Supply>>();

  constructor(private platform: Platform, private urls: SandboxUrls) {
    this.pace = new Pace(urls.pace);
  }

  /** Throws if a file cannot be had. The next call then tries again. */
  for(language: LanguageId): Promise<Supply> {
    if (!this.fetched.has(language)) {
      const supply = this.load(language);
      this.fetched.set(language, supply);
      supply.catch(() => this.fetched.delete(language));
    }
    return this.fetched.get(language)!;
  }

  private async load(language: LanguageId): Promise<Supply> {
    const [script, parts] = await Promise.all([
      fetchText(this.platform, this.urls[language], "default"),
      language === "python" ? this.fetchPython() : {},
    ]);
    if (!script) throw new Error("The worker's script did not arrive.");
    return { script, parts };
  }

  private async fetchPython(): Promise<PythonParts> {
    let arrived = 0;
    const count = (bytes: number) =>
      this.progress.value = Math.min((arrived += bytes) / PYTHON_BYTES, 1);
    const [interpreter, library] = await Promise.all(
      [this.urls.interpreter, this.urls.library].map((url) =>
        fetchBytes(this.platform, url, count)
      ),
    );
    this.progress.value = 1;
    return { interpreter, library };
  }
}
