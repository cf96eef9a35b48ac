import { Buffer } from "node:buffer";
import { createHash, createHmac, timingSafeEqual } from "node:crypto";

export function randomHex(byteCount: number): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(byteCount))).toString("hex");
}

/** A random whole number from 0 up to, but not including, `limit`. */
export function randomBelow(limit: number): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % limit;
}

/** Makes the secret for a cookie. */
export function newToken(): string {
  return randomHex(24);
}

/** The first 128 bits of a SHA-256, in hex. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

export function sign(secret: string, text: string): string {
  return createHmac("sha256", secret).update(text).digest("hex");
}

/** Compares in constant time, so that timing does not show how much of a guess was right. */
export function isSameSecret(guess: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(digest(guess)), Buffer.from(digest(secret)));
}

/** A game's seed that follows from a text, and tells nothing of it. */
export function seedFrom(text: string): number {
  return parseInt(digest(text).slice(0, 8), 16);
}
