import type { Intent } from '../components/core/intent';
import type { Level } from '../document/level';
import { InputError } from '../formats/errors';
import type { Game } from './game';

/** Whatever stands in for a player: a script or the autopilot. */
export interface Pilot {
  /** The intent for the coming tick, or undefined once it has no more. `player` is the local one unless given. */
  next(game: Game, player?: number): Intent | undefined;
  /** Whether it will still restart or rewind, in which case a loss is not the end. */
  willGoOn(): boolean;
}

export function isOver({ world: { outcome } }: Game, pilot: Pilot): boolean {
  return outcome === 'won' || (outcome === 'lost' && !pilot.willGoOn());
}

/**
 * Steps a game until it is won, or lost with no restart or rewind to come. With `ticks` it stops after that many, idling once the
 * pilot has no more; without, it stops when the pilot does. `step` must take one step of the game.
 */
export function playUntilOver(
  game: Game,
  pilot: Pilot,
  ticks: number | undefined,
  step: (intent: Intent) => void,
): void {
  for (let done = 0; done < (ticks ?? Infinity); done++) {
    const intent = pilot.next(game) ?? (ticks === undefined ? undefined : game.idle());
    if (!intent) return;
    step(intent);
    if (isOver(game, pilot)) return;
  }
}

/** Like `playUntilOver`, but a game that was over before the call has no ending left to stop at. */
export function drive(game: Game, pilot: Pilot, ticks: number | undefined, step: (intent: Intent) => void): void {
  if (isOver(game, pilot)) for (let intent; (intent = pilot.next(game));) step(intent);
  else playUntilOver(game, pilot, ticks, step);
}

export function checkTicks(call: string, ticks: number): void {
  if (!Number.isInteger(ticks) || ticks < 0)
    throw new InputError(`${call} takes a whole number of ticks, not ${ticks}.`);
}

export function checkRouteCall({ name, route, proof }: Level, ticks: number | undefined): void {
  if (!route && !proof) throw new InputError(`"${name}" has no route.`);
  if (ticks !== undefined) checkTicks('runRoute', ticks);
}
