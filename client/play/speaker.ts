// Every sound is a sweep of one oscillator, or of filtered noise.

import { type Signal, signal } from "@preact/signals";
import type { Saved } from "../saved.ts";

const MASTER_VOLUME = 0.22;
const MUTED = "muted";

export interface Tone {
  /** Without a wave the tone is noise, and `hertz` sets its brightness. */
  wave?: OscillatorType;
  hertz: number;
  /** Where the pitch slides to, if it does. */
  toHertz?: number;
  seconds: number;
  volume: number;
  delaySeconds?: number;
}

interface Output {
  audio: AudioContext;
  master: GainNode;
  noise: AudioBuffer;
}

interface Voice {
  source: AudioScheduledSourceNode;
  pitch: AudioParam;
  gain: GainNode;
}

export class Speaker {
  readonly muted: Signal<boolean> = signal(false);
  private output?: Output;
  private humming?: GainNode;
  private humVolume = 0;

  constructor(private saved: Saved) {}

  remember(): void {
    const choice = this.saved.read(MUTED);
    this.muted.value = choice === true;
    if (choice === false) playThroughSilentSwitch();
  }

  toggle(): void {
    this.muted.value = !this.muted.value;
    this.saved.write(MUTED, this.muted.value);
    if (!this.muted.value) playThroughSilentSwitch();
    this.wake();
  }

  /** Starts the audio. Call it from an input event, since browsers allow sound only from one. */
  wake(): void {
    if (!this.muted.value) this.output ??= openOutput();
    if (!this.output) return;
    this.output.master.gain.value = this.muted.value ? 0 : MASTER_VOLUME;
    this.output.audio.resume().catch(() => {});
  }

  /**
   * Retries `wake` on a later key or touch, since a gamepad's press may not count as an input. An
   * iPhone's output is not suspended but "interrupted" once its screen has been off.
   */
  wakeIfBlocked(): void {
    if (this.output && this.output.audio.state !== "running") this.wake();
  }

  play(...tones: Tone[]): void {
    // Sounds that are started while the output is suspended would all burst out when it resumes.
    if (this.output?.audio.state !== "running" || this.muted.value) return;
    for (const { wave, hertz, toHertz = hertz, seconds, volume, delaySeconds = 0 } of tones) {
      const start = this.output.audio.currentTime + delaySeconds;
      const { source, pitch, gain } = newVoice(this.output, wave);
      pitch.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, start + seconds);
      gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
      source.onended = () => gain.disconnect();
      source.start(start);
      source.stop(start + seconds);
    }
  }

  /** A rumble that lasts until it is set to 0. */
  hum(volume: number): void {
    if (!this.output || volume === this.humVolume) return;
    this.humVolume = volume;
    if (!this.humming) {
      const { source, gain } = newVoice(this.output);
      source.start();
      this.humming = gain;
    }
    this.humming.gain.setTargetAtTime(volume, this.output.audio.currentTime, 0.03);
  }
}

/**
 * An iPhone's silent switch mutes a page. That is overruled only for a player who turned sound on.
 */
function playThroughSilentSwitch(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
}

/** A browser with no audio, or one that forbids it, plays the game in silence. */
function openOutput(): Output | undefined {
  try {
    const audio = new AudioContext();
    const master = new GainNode(audio);
    master.connect(audio.destination);
    const noise = audio.createBuffer(1, audio.sampleRate * 2, audio.sampleRate);
    const samples = noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
    return { audio, master, noise };
  } catch {
    return undefined;
  }
}

function newVoice({ audio, master, noise }: Output, wave?: OscillatorType): Voice {
  const gain = new GainNode(audio, { gain: 0 });
  const shaper = wave ? new OscillatorNode(audio, { type: wave }) : new BiquadFilterNode(audio);
  shaper.connect(gain).connect(master);
  if (shaper instanceof OscillatorNode) return { source: shaper, pitch: shaper.frequency, gain };
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  source.connect(shaper);
  return { source, pitch: shaper.frequency, gain };
}
