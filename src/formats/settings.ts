import * as v from 'valibot';
import { isRecord } from '../ecs/record';
import { messageOf } from './errors';
import { excerptOf } from './excerpt';
import { parseJson } from './json';
import { nearest } from './problems';
import { ACCESS_RANGES, DEFAULT_ACCESS_SETTINGS, REDUCTION_RULE, type AccessSettings } from './settings-access';
import {
  CONTROL_RULES,
  DEFAULT_CONTROL_SETTINGS,
  isToggleSetting,
  SWITCH,
  type ControlSettings,
} from './settings-controls';
import { DEFAULT_TOUCH_SETTINGS, TOUCH_POSITIONS_RULE, TOUCH_RANGES, type TouchSettings } from './settings-touch';

export const QUALITIES = ['basic', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Settings extends ControlSettings, TouchSettings, AccessSettings {
  quality: 'auto' | Quality;
  /** Drawn pixels for each pixel of the window, along one side. */
  resolutionScale: 'auto' | number;
  /** Frames a second; 0 is no cap. */
  frameCap: number;
  fullscreen: boolean;
  brightness: number;
  sensitivity: number;
  volume: number;
  /** Cameras may trail, lean, shake and widen. */
  cameraSpring: boolean;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  ...DEFAULT_CONTROL_SETTINGS,
  ...DEFAULT_TOUCH_SETTINGS,
  ...DEFAULT_ACCESS_SETTINGS,
  quality: 'auto',
  resolutionScale: 'auto',
  frameCap: 0,
  fullscreen: false,
  brightness: 1,
  sensitivity: 1,
  volume: 0.8,
  cameraSpring: true,
};

export const SETTING_RANGES = {
  ...ACCESS_RANGES,
  ...TOUCH_RANGES,
  resolutionScale: { min: 0.25, max: 2 },
  frameCap: { min: 10, max: 500 },
  brightness: { min: 0.5, max: 1.5 },
  sensitivity: { min: 0.1, max: 4 },
  volume: { min: 0, max: 1 },
} as const;

export const SETTINGS_FORMAT = 1;
const LONGEST_TITLE = 60;

interface Rule<Value> {
  schema: v.GenericSchema<Value>;
  /** Completes "… must be". */
  expected: string;
  /** Says what is wrong inside a value too large to quote. */
  explain?: (value: unknown) => string | undefined;
}
type Rules<Fields> = { [Name in keyof Fields]: Rule<Fields[Name]> };

function between({ min, max }: { min: number; max: number }): Rule<number> {
  return { schema: v.pipe(v.number(), v.minValue(min), v.maxValue(max)), expected: `a number from ${min} to ${max}` };
}

function exactlyOr<Literal extends string | number>(literal: Literal, rule: Rule<number>): Rule<Literal | number> {
  return {
    schema: v.union([v.literal(literal), rule.schema]),
    expected: `${JSON.stringify(literal)} or ${rule.expected}`,
  };
}

const SETTING_RULES: Rules<Settings> = {
  ...CONTROL_RULES,
  touchSize: between(SETTING_RANGES.touchSize),
  touchLeftHanded: SWITCH,
  touchPositions: TOUCH_POSITIONS_RULE,
  quality: { schema: v.picklist(['auto', ...QUALITIES]), expected: '"auto", "basic", "medium" or "high"' },
  resolutionScale: exactlyOr('auto', between(SETTING_RANGES.resolutionScale)),
  frameCap: exactlyOr(0, between(SETTING_RANGES.frameCap)),
  fullscreen: SWITCH,
  brightness: between(SETTING_RANGES.brightness),
  sensitivity: between(SETTING_RANGES.sensitivity),
  volume: between(SETTING_RANGES.volume),
  effectsVolume: between(SETTING_RANGES.volume),
  musicVolume: between(SETTING_RANGES.volume),
  ambienceVolume: between(SETTING_RANGES.volume),
  speechVolume: between(SETTING_RANGES.volume),
  captions: SWITCH,
  fieldOfView: between(SETTING_RANGES.fieldOfView),
  gameSpeed: between(SETTING_RANGES.gameSpeed),
  textSize: between(SETTING_RANGES.textSize),
  reducedMotion: REDUCTION_RULE,
  reducedFlashing: REDUCTION_RULE,
  cameraSpring: SWITCH,
};

const SITE_RULES: Rules<Settings & { title: string }> = {
  ...SETTING_RULES,
  title: {
    schema: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_TITLE)),
    expected: `text of 1 to ${LONGEST_TITLE} characters`,
  },
};

/** The good fields of a file, and a sentence for each thing wrong with it. */
export interface Reading<Fields = Settings> {
  values: Partial<Fields>;
  problems: string[];
  /** Written by a later version of the game, so not read at all. */
  newer: boolean;
}

function quote(value: unknown): string {
  const text = excerptOf(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function unknown(name: string, kind: string, known: readonly string[]): string {
  const meant = nearest(name, known);
  return `${quote(name)} is not ${kind}${meant ? `; did you mean "${meant}"?` : '.'}`;
}

function unreadable<Fields>(problem: string, newer = false): Reading<Fields> {
  return { values: {}, problems: [problem], newer };
}

function checkFields<Fields>(fields: object, rules: Rules<Fields>): Reading<Fields> {
  const reading: Reading<Fields> = { values: {}, problems: [], newer: false };
  for (const [name, value] of Object.entries(fields)) {
    const isKnown = Object.hasOwn(rules, name);
    if (!isKnown && !isToggleSetting(name)) {
      reading.problems.push(unknown(name, 'a setting', Object.keys(rules)));
      continue;
    }
    const { schema, expected, explain } = (isKnown ? rules[name as keyof Fields] : SWITCH) as Rule<
      Fields[keyof Fields]
    >;
    const result = v.safeParse(schema, value);
    const fault = result.success ? undefined : explain?.(value);
    if (result.success) reading.values[name as keyof Fields] = result.output;
    else if (fault !== undefined) reading.problems.push(`"${name}" is not used: ${fault}.`);
    else reading.problems.push(`"${name}" must be ${expected}, not ${quote(value)}.`);
  }
  return reading;
}

function readFile<Fields>(text: string, rules: Rules<Fields>): Reading<Fields> {
  let data: unknown;
  try {
    // Some Windows editors start a file with a byte order mark.
    data = parseJson(text.replace(/^\uFEFF/, ''), '');
  } catch (error) {
    return unreadable(`Not valid JSON (${messageOf(error).replace(/^: |not valid JSON: /g, '')}).`);
  }
  return readData(data, rules);
}

function readData<Fields>(data: unknown, rules: Rules<Fields>): Reading<Fields> {
  if (!isRecord(data)) {
    return unreadable(`Expected an object of settings, not ${quote(data)}.`);
  }
  const { format = SETTINGS_FORMAT, ...fields } = data;
  if (format === SETTINGS_FORMAT) return checkFields(fields, rules);
  return unreadable(
    `"format" must be ${SETTINGS_FORMAT}, not ${quote(format)}.`,
    typeof format === 'number' && format > SETTINGS_FORMAT,
  );
}

/** Reads the `settings.json` beside the page. */
export function readSiteSettings(text: string): Reading<Settings & { title: string }> {
  return readFile(text, SITE_RULES);
}

/** What a game's settings can bind and toggle. */
export interface ControlNames {
  readonly rebindable: readonly string[];
  readonly toggles: ReadonlyMap<string, unknown>;
}

/** A sentence for each action or toggle that a game lacks. Reading keeps them, since it does not know the game. */
export function findUnknownControls(values: Partial<Settings>, { rebindable, toggles }: ControlNames): string[] {
  return [
    ...Object.keys(values)
      .filter((name) => isToggleSetting(name) && !toggles.has(name))
      .map((name) => unknown(name, 'a setting', [...toggles.keys()])),
    ...(['keyBindings', 'padBindings'] as const).flatMap((side) =>
      Object.keys(values[side] ?? {})
        .filter((name) => !rebindable.includes(name))
        .map((name) => `In "${side}", ${unknown(name, 'an action', rebindable)}`),
    ),
  ];
}

export function readStoredSettings(text: string): Reading {
  return readFile(text, SETTING_RULES);
}

/** Like `readStoredSettings`, for those that are part of another file. */
export function checkStoredSettings(data: unknown): Reading {
  return readData(data, SETTING_RULES);
}

/** Takes only what the player changed, so that the site's defaults keep applying to the rest. */
export function writeStoredSettings(changed: Partial<Settings>): string {
  return JSON.stringify({ format: SETTINGS_FORMAT, ...changed });
}

export function checkSettings(fields: object): Reading {
  return checkFields(fields, SETTING_RULES);
}
