import type { Materials, OpenName } from '../../ecs/registry';
import type { Substance } from './substance';

/** The engine's own materials, with what it sounds like. */
export const MATERIALS = {
  concrete: 'stone',
  plaster: 'stone',
  brick: 'stone',
  paint: 'steel',
  steel: 'steel',
  tread: 'steel',
  magnetic: 'steel',
  hazard: 'steel',
  wood: 'wood',
  timber: 'wood',
  card: 'card',
  rubber: 'rubber',
  bouncy: 'bouncy',
  turf: 'rubber',
  matte: 'rubber',
  glow: 'stone',
  marking: 'stone',
} as const satisfies Record<string, Substance>;

export type StockMaterial = keyof typeof MATERIALS;
export type MaterialName = OpenName<Materials>;
export const MATERIAL_NAMES = Object.keys(MATERIALS) as StockMaterial[];

export function isStockMaterial(name: MaterialName): name is StockMaterial {
  return Object.hasOwn(MATERIALS, name);
}

/** The heaviest body, in kilograms, that still looks and sounds like each. */
const CARD_LIMIT = 5;
const WOOD_LIMIT = 40;

export function materialByMass(mass: number): 'card' | 'wood' | 'steel' {
  return mass <= CARD_LIMIT ? 'card' : mass <= WOOD_LIMIT ? 'wood' : 'steel';
}

/** A colour keeps one meaning everywhere, and a pattern always says the same thing. */
export const PALETTE = {
  /** With chevrons. */
  wayOn: '#ffc53d',
  /** With studs. */
  climbable: '#3d9bff',
  /** With stripes. */
  danger: '#e5402f',
  /** With rings or coils: it throws things, or springs back. */
  springy: '#a468ee',
  /** Only as a light: it is on. */
  live: '#4dff9a',
  machine: '#3f9a7a',
  charcoal: '#2b333e',
  cream: '#f6ecd9',
  wood: '#e0a560',
} as const;
