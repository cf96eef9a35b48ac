// Tells each port that it is given how much work this computer could have done, beat by beat.

const BEAT_MS = 250;
/** This is long enough for other programs to take their turns, as they do beside a pilot. */
const TRIAL_MS = 30;
/** The standard computer is the one in docs/performance.md. */
const STANDARD_ROUNDS_PER_MS = 20;
/** The lower bound makes sure that a loop without end is stopped. */
const [SLOWEST, FASTEST] = [0.05, 5];
/** A longer gap is a sleep of the computer, in which no pilot ran. */
const LONGEST_BEAT_MS = 1000;

const cells = new Uint8Array(10_000);

/** How many times as fast as the standard computer this one is, just now. */
function speed(): number {
  const start = performance.now();
  let rounds = 0;
  for (; performance.now() - start < TRIAL_MS; rounds++) sweep();
  const ratio = rounds / (performance.now() - start) / STANDARD_ROUNDS_PER_MS;
  return Math.min(Math.max(ratio, SLOWEST), FASTEST);
}

/** Work of the kind that pilots do. */
function sweep(): void {
  for (let i = 1; i < cells.length; i++) {
    cells[i] = (cells[i - 1] + cells[i * 7 % cells.length] + i) % 6;
  }
}

// The first trial is thrown away, since it runs before the code has been optimised.
speed();

addEventListener("message", ({ ports: [port] }) => {
  let last = performance.now();
  const timer = setInterval(() => {
    const [ratio, now] = [speed(), performance.now()];
    port.postMessage(Math.min(now - last, LONGEST_BEAT_MS) * ratio);
    last = now;
  }, BEAT_MS);
  port.onmessage = () => clearInterval(timer);
});
