import { dim, linear, mixRgb, WHITE, type Rgb } from './colors';

/** By the echo's number, from 1. They differ in lightness as well as hue, so they stay apart with any colour vision. */
const ECHOES = [
  { color: '#5fd9f2', ink: '#11151b' },
  { color: '#cf3d8f', ink: '#ffffff' },
  { color: '#e3ea55', ink: '#11151b' },
  { color: '#4d58dd', ink: '#ffffff' },
] as const;

/** The share of its colour that an echo's paint has at most. Any more would burn out in the sun. */
const BRIGHTEST = 0.72;

/** An echo's colour, and one for its number on that. */
export function echoColors(echo: number): { color: string; ink: string } {
  return ECHOES[(echo - 1) % ECHOES.length];
}

/** What a colour becomes on an echo. Dark and white parts keep some of that, so that its eyes and joints still show. */
export function inEchoColor([r, g, b]: Rgb, echo: number): Rgb {
  const lightness = Math.sqrt(0.25 * r + 0.65 * g + 0.1 * b);
  const own = linear(echoColors(echo).color);
  if (lightness > 0.95) return mixRgb(own, WHITE, 0.85);
  return dim(own, BRIGHTEST * Math.min(1, 1.35 * lightness) ** 2);
}
