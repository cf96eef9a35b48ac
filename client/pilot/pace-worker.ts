// Tells each port that it is given how many standard ms have passed, beat by beat.

import { realNow, Speedometer } from "./standard-time.ts";

const BEAT_MS = 250;
/** Together they last long enough for other programs to take their turns, as they do beside a pilot. */
const TRIALS = 4;
/** A longer gap is a sleep of the computer, in which no pilot ran. */
const LONGEST_BEAT_MS = 1000;

addEventListener("message", ({ ports: [port] }) => {
  let last = realNow();
  const timer = setInterval(() => {
    const [speed, now] = [new Speedometer().measure(TRIALS), realNow()];
    port.postMessage(Math.min(now - last, LONGEST_BEAT_MS) * speed);
    last = now;
  }, BEAT_MS);
  port.onmessage = () => clearInterval(timer);
});
