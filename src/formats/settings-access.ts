import * as v from 'valibot';

/** `auto` follows the system's setting for reduced motion. */
export const REDUCTIONS = ['auto', 'on', 'off'] as const;
export type Reduction = (typeof REDUCTIONS)[number];

/** What a player sets to see, hear and keep up with the game. */
export interface AccessSettings {
  /** Multiplies each level's own. */
  fieldOfView: number;
  /** Multiplies the clock, and so changes nothing that a tick does. */
  gameSpeed: number;
  textSize: number;
  effectsVolume: number;
  musicVolume: number;
  ambienceVolume: number;
  speechVolume: number;
  captions: boolean;
  reducedMotion: Reduction;
  reducedFlashing: Reduction;
}

export const DEFAULT_ACCESS_SETTINGS: Readonly<AccessSettings> = {
  fieldOfView: 1,
  gameSpeed: 1,
  textSize: 1,
  effectsVolume: 1,
  musicVolume: 0.75,
  ambienceVolume: 1,
  speechVolume: 1,
  captions: false,
  reducedMotion: 'auto',
  reducedFlashing: 'auto',
};

export const ACCESS_RANGES = {
  fieldOfView: { min: 0.7, max: 1.4 },
  gameSpeed: { min: 0.5, max: 1 },
  textSize: { min: 1, max: 1.5 },
} as const;

export const REDUCTION_RULE = { schema: v.picklist(REDUCTIONS), expected: '"auto", "on" or "off"' };

export function isReduced(reduction: Reduction, bySystem: boolean): boolean {
  return reduction === 'auto' ? bySystem : reduction === 'on';
}
