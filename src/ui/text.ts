import type { KeyCaps } from './controls/state';

/** Words, or a row of key caps. */
type PromptPart = string | readonly string[];

/** Splits teaching text at its `{placeholders}`. One that names no control stays as it was written. */
export function splitPrompt(text: string, keys: KeyCaps): PromptPart[] {
  return text
    .split(/(\{[\w-]+\})/)
    .filter((part) => part !== '')
    .map((part) => {
      const name = /^\{([\w-]+)\}$/.exec(part)?.[1];
      return (name !== undefined && Object.hasOwn(keys, name) && keys[name]?.[0]) || part;
    });
}

/** Rewords teaching text about holding a control, for a player who has made a toggle of it. */
export function wordForToggle(text: string, control: string): string {
  return text.replace(
    /\b(keep holding|hold|let go of) (\{([\w-]+)\})/gi,
    (whole, verb: string, caps: string, name: string) => {
      if (name !== control) return whole;
      const words =
        { k: `keep ${caps} on`, h: `switch on ${caps}`, l: `switch off ${caps}` }[verb[0].toLowerCase()] ?? whole;
      return verb === verb.toLowerCase() ? words : capitalise(words);
    },
  );
}

/** Minutes, seconds and tenths: `3:07.4`. */
export function formatTime(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** Minutes and whole seconds: `3:07`. */
export function formatClock(seconds: number): string {
  return formatTime(Math.floor(seconds)).slice(0, -2);
}

/** A medal's time, which shows tenths only if it has them. */
export function formatMedalTime(seconds: number): string {
  return Number.isInteger(seconds) ? formatClock(seconds) : formatTime(seconds);
}

/** A whole number in threes: `100,000`. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function formatPercent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Of a file from a later version, the readers name the engine. A player can only update the game. */
export function nameGame(message: string, title: string): string {
  return title
    ? message.replace(/(version of|; update) Offcut\b/g, (_whole, before: string) => `${before} ${title}`)
    : message;
}
