import type { Pattern } from '../../generators/city/paints';
import { Random } from '../../math/random';
import { clamp, smoothstep } from '../../math/scalar';
import type { Rgb } from '../../render/colors';

/** The share of a wall's own colour that shows, and the light given off as the screen would show it. */
interface Texel {
  wall: number;
  light: Rgb;
  strength: number;
}

interface Recipe {
  /** One cell's width and height in metres. A face is given a whole number of them. */
  cell: readonly [number, number];
  /** Cells along each side of the texture. */
  cells: number;
  /** `u` and `v` run from 0 to 1 across a cell. `chance` is the cell's own random number, and `run` one that it shares. */
  texel(u: number, v: number, chance: number, run: number): Texel;
}

const WARM: Rgb = [1, 0.8, 0.45];
const AMBER: Rgb = [1, 0.64, 0.28];
const PALE: Rgb = [1, 0.93, 0.74];
const COOL: Rgb = [0.6, 0.86, 1];
const ROSE: Rgb = [1, 0.55, 0.62];
const WALL = shade(0.86);
const FRAME = shade(1);
const DARK = shade(0.16);

function shade(wall: number, light = WARM, strength = 0): Texel {
  return { wall, light, strength };
}

function within(value: number, middle: number, half: number): boolean {
  return Math.abs(value - middle) < half;
}

function pane(isLit: boolean, light: Rgb, chance: number, v: number): Texel {
  return isLit ? shade(0.1, light, (0.72 + 0.28 * ((chance * 37) % 1)) * (0.82 + 0.22 * v)) : DARK;
}

/** Half a street, with the kerb at the top and a corner of the junction on the right. */
function road(u: number, v: number): Texel {
  const [x, z] = [u * 86 - 36, (1 - v) * 14];
  const lamp = Math.sqrt((x - 24 * clamp(Math.round(x / 24), -1, 1)) ** 2 + (z - 2.5) ** 2);
  const isZebra = within(Math.abs(x), 32, 2.2) && z % 2 > 1;
  const isLine = Math.abs(x) < 28 && (within(z, 13.5, 0.18) || (within(z, 7, 0.16) && (x + 42) % 8 < 4));
  const pool = 0.56 * smoothstep(13, -1, lamp);
  return isZebra || isLine ? shade(1, PALE, 0.42 + pool * 0.6) : shade(0.6, AMBER, pool);
}

function water(u: number, v: number): Texel {
  const turn = 2 * Math.PI;
  const ripple = Math.sin(turn * 27 * u + 1.8 * Math.sin(turn * 7 * v + 2.5 * Math.sin(turn * 4 * u)));
  const fromLamp = Math.abs(((u * 100 + 10) % 24) - 12);
  const gleam = smoothstep(7, 0, fromLamp) * smoothstep(0, 0.5, Math.abs(v - 0.5)) * smoothstep(-0.6, 0.9, ripple);
  return shade(0.5 + 0.15 * smoothstep(0.3, 0.8, ripple), WARM, 0.72 * gleam);
}

export const RECIPES: Record<Pattern, Recipe> = {
  plain: { cell: [1000, 1000], cells: 1, texel: () => shade(0.9) },
  homes: {
    cell: [3.4, 3.6],
    cells: 16,
    texel(u, v, chance) {
      if (!within(u, 0.5, 0.28) || !within(v, 0.5, 0.33)) return WALL;
      if (!within(u, 0.5, 0.22) || !within(v, 0.52, 0.26) || within(v, 0.6, 0.02)) return FRAME;
      return pane(chance < 0.45, chance < 0.04 ? COOL : chance < 0.2 ? AMBER : WARM, chance, v);
    },
  },
  offices: {
    cell: [3.2, 4],
    cells: 16,
    texel: (u, v, chance, run) =>
      within(u, 0.5, 0.44) && within(v, 0.55, 0.25) ? pane(run * 0.8 + chance * 0.2 < 0.42, PALE, run, v) : WALL,
  },
  curtain: {
    cell: [3.2, 4],
    cells: 16,
    texel(u, v, chance, run) {
      if (!within(u, 0.5, 0.45) || v < 0.2) return FRAME;
      return run * 0.7 + chance * 0.3 < 0.33
        ? pane(true, run < 0.13 ? WARM : COOL, chance, v)
        : shade(0.36 + 0.16 * chance);
    },
  },
  mill: {
    cell: [5, 6],
    cells: 8,
    texel(u, v, chance, run) {
      if (v > 0.95) return shade(0.6);
      if (v < 0.2 || (u - 0.5) ** 2 + (Math.max(0, v - 0.58) * 1.2) ** 2 > 0.26 ** 2) return WALL;
      if (within(u, 0.5, 0.016) || within(v, 0.4, 0.014) || within(v, 0.6, 0.014)) return shade(0.3);
      return pane(run * 0.5 + chance * 0.5 < 0.5, AMBER, chance, v);
    },
  },
  shops: {
    cell: [4, 5],
    cells: 8,
    texel: (u, v, chance) =>
      within(u, 0.5, 0.4) && within(v, 0.46, 0.3)
        ? pane(chance < 0.85, chance < 0.14 ? ROSE : chance < 0.28 ? COOL : WARM, chance, v)
        : WALL,
  },
  road: { cell: [86, 14], cells: 1, texel: road },
  water: { cell: [100, 72], cells: 1, texel: water },
  ribs: { cell: [1.6, 40], cells: 8, texel: (u) => shade(0.8 + 0.18 * Math.sin(2 * Math.PI * u)) },
  stone: {
    cell: [4, 2.4],
    cells: 8,
    texel: (u, v, chance) => shade(u < 0.03 || v < 0.06 ? 0.58 : 0.78 + 0.2 * chance),
  },
  tiles: { cell: [1.6, 1.6], cells: 8, texel: (_u, v, chance) => shade(0.92 - 0.3 * v + 0.08 * chance) },
  furrows: { cell: [8, 100], cells: 8, texel: (u) => shade(0.82 + 0.13 * Math.sin(2 * Math.PI * u)) },
};

/** Windows along a floor light up in runs of this many. */
const RUN = 4;

/** `y` is in cells. */
function paintRow(recipe: Recipe, y: number, lucks: number[], runs: number[], bytes: Uint8Array): void {
  const { cells } = recipe;
  const v = y - Math.floor(y);
  for (let at = 0; at < bytes.length; at += 4) {
    const x = ((at + 2) / bytes.length) * cells;
    const cell = Math.floor(y) * cells + Math.floor(x);
    const { wall, light, strength } = recipe.texel(x - Math.floor(x), v, lucks[cell], runs[cell - (cell % RUN)]);
    bytes[at + 3] = 255 * wall;
    if (strength === 0) continue;
    for (let channel = 0; channel < 3; channel++) bytes[at + channel] = 255 * Math.min(1, light[channel] * strength);
  }
}

/** Fills `bytes`, which start as zeroes, with one square layer: light in red, green and blue, and the wall's share in alpha. */
export function paintPattern(pattern: Pattern, size: number, bytes: Uint8Array): void {
  const recipe = RECIPES[pattern];
  const { cells } = recipe;
  const random = new Random(pattern.length);
  const [lucks, runs] = [0, 1].map(() => Array.from({ length: cells * cells }, () => random.next()));
  for (let row = 0; row < size; row++) {
    const y = ((row + 0.5) / size) * cells;
    paintRow(recipe, y, lucks, runs, bytes.subarray(row * size * 4, (row + 1) * size * 4));
  }
}
