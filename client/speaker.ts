// Every sound is a sweep of one oscillator, or of filtered noise.

import { type Signal, signal } from "@preact/signals";
import { load, save } from "./storage.ts";

const MASTER_VOLUME = 0.22;

/** Hertz at its start and its end. With no wave it is noise, and they are its brightness. */
export type Tone = [
  from: number,
  to: number,
  seconds: number,
  volume: number,
  wave?: OscillatorType,
  delaySeconds?: number,
];

export class Speaker {
  readonly muted: Signal<boolean> = signal(false);
  private master?: GainNode;
  private noise?: AudioBuffer;
  private humming?: GainNode;

  remember(): void {
    this.muted.value = load("muted") === true;
  }

  toggle(): void {
    save("muted", this.muted.value = !this.muted.value);
    this.wake();
  }

  /** Browsers allow sound only from within an input, so call this from one. */
  wake(): void {
    if (!this.master && !this.muted.value && globalThis.AudioContext) {
      const audio = new AudioContext();
      this.master = new GainNode(audio);
      this.master.connect(audio.destination);
      this.noise = audio.createBuffer(1, audio.sampleRate * 2, audio.sampleRate);
      this.noise.getChannelData(0).forEach((_, i, samples) => samples[i] = Math.random() * 2 - 1);
    }
    if (!this.master) return;
    this.master.gain.value = this.muted.value ? 0 : MASTER_VOLUME;
    (this.master.context as AudioContext).resume().catch(() => {});
  }

  play(...tones: Tone[]): void {
    if (!this.master || this.muted.value) return;
    for (const [from, to, seconds, volume, wave, delaySeconds = 0] of tones) {
      const start = this.master.context.currentTime + delaySeconds;
      const { source, pitch, gain } = this.voice(wave);
      pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
      gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
      source.onended = () => gain.disconnect();
      source.start(start);
      source.stop(start + seconds);
    }
  }

  /** A rumble that lasts until it is set to 0. */
  hum(volume: number): void {
    if (!this.master) return;
    if (!this.humming) {
      const { source, gain } = this.voice();
      source.start();
      this.humming = gain;
    }
    this.humming.gain.setTargetAtTime(volume, this.master.context.currentTime, 0.03);
  }

  private voice(
    wave?: OscillatorType,
  ): { source: AudioScheduledSourceNode; pitch: AudioParam; gain: GainNode } {
    const audio = this.master!.context;
    const gain = new GainNode(audio, { gain: 0 });
    const shaper = wave ? new OscillatorNode(audio, { type: wave }) : new BiquadFilterNode(audio);
    shaper.connect(gain).connect(this.master!);
    if (shaper instanceof OscillatorNode) return { source: shaper, pitch: shaper.frequency, gain };
    const source = new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true });
    source.connect(shaper);
    return { source, pitch: shaper.frequency, gain };
  }
}
