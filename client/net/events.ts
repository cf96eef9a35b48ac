import { EventSourceParserStream } from "eventsource-parser/stream";
import type { AddressOf, AnswerOf, EndpointName } from "../../protocol/endpoints/all.ts";
import { apiPath } from "../../protocol/paths.ts";
import type { Platform } from "../platform.ts";
import { type Reply, replyIn } from "./call.ts";

/**
 * Passes each server-sent event to `accept` until the stream ends. Returns any refusal, which
 * EventSource would hide.
 */
export async function followEvents<Name extends EndpointName>(
  platform: Platform,
  name: Name,
  address: AddressOf<Name>,
  signal: AbortSignal,
  accept: (event: AnswerOf<Name>) => void,
): Promise<Reply<never>> {
  try {
    const response = await platform.fetch(apiPath(name, address), { signal });
    if (!response.ok) return await replyIn(response);
    for await (const event of eventsIn(response)) accept(event as AnswerOf<Name>);
  } catch { /* A stream that breaks has ended like any other. */ }
  return {};
}

/** Parses a response's events. It uses a reader, since Safari cannot iterate over a stream. */
export async function* eventsIn(response: Response): AsyncGenerator<unknown> {
  const events = response.body!.pipeThrough(new TextDecoderStream()).pipeThrough(
    new EventSourceParserStream(),
  ).getReader();
  for (let next = await events.read(); !next.done; next = await events.read()) {
    yield JSON.parse(next.value.data);
  }
}
