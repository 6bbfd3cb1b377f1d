import * as v from 'valibot';
import { isRecord, ownValue } from '../ecs/record';
import { excerptOf } from './excerpt';

/** The id of the movement stick. A button's id is its control's name. */
export const STICK = 'stick';

/** A control's centre, as shares of the safe area's width and height from its top left, before any mirroring. */
type TouchPosition = readonly [x: number, y: number];
type TouchPositions = Readonly<Partial<Record<string, TouchPosition>>>;

export interface TouchSettings {
  /** Multiplies the size of the stick and the buttons under the thumbs. */
  touchSize: number;
  touchLeftHanded: boolean;
  /** Only the controls that were moved. Any id is kept, since a game may add buttons. */
  touchPositions: TouchPositions;
}

export const DEFAULT_TOUCH_SETTINGS: Readonly<TouchSettings> = {
  touchSize: 1,
  touchLeftHanded: false,
  touchPositions: {},
};

export const TOUCH_RANGES = { touchSize: { min: 0.8, max: 1.4 } } as const;

const SHARE = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const POSITION = v.strictTuple([SHARE, SHARE]);

function faultOf(positions: unknown): string | undefined {
  if (!isRecord(positions)) return 'it must be an object that gives each control a position';
  const wrong = Object.entries(positions).find(([, position]) => !v.is(POSITION, position));
  if (!wrong) return undefined;
  const [id, position] = wrong.map((value) => excerptOf(value).slice(0, 40));
  return `${id} must be two numbers from 0 to 1, not ${position}`;
}

export const TOUCH_POSITIONS_RULE = {
  schema: v.custom<TouchPositions>((value) => !faultOf(value)),
  expected: 'an object of positions',
  explain: faultOf,
};

/** Where the player put a control, as it is seen: mirrored for the left hand. */
export function positionOf(id: string, { touchPositions, touchLeftHanded }: TouchSettings): TouchPosition | undefined {
  const position = ownValue(touchPositions, id);
  return position && touchLeftHanded ? [1 - position[0], position[1]] : position;
}

/** The stored positions, with one control put where it is seen at `[x, y]`. */
export function withPosition(id: string, [x, y]: TouchPosition, settings: TouchSettings): TouchPositions {
  const round = (share: number): number => Math.round(share * 10_000) / 10_000;
  return { ...settings.touchPositions, [id]: [round(settings.touchLeftHanded ? 1 - x : x), round(y)] };
}

export function isStickOnRight(settings: TouchSettings): boolean {
  const position = positionOf(STICK, settings);
  return position ? position[0] > 0.5 : settings.touchLeftHanded;
}
