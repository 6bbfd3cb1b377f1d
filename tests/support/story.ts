import { checkLevel } from './stock';
import type { Level } from '../../src/document/level';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { playUntilOver } from '../../src/sim/pilot';
import type { Trial } from './trial';

/** Follows the level's route, or another, to its end. Gives the reason if the autopilot gave up. */
export function followRoute({ game }: Trial, sloppySeed?: number, route = game.level.route ?? []): string | undefined {
  const pilot = new Autopilot(route, sloppySeed);
  playUntilOver(game, pilot, undefined, (intent) => game.step(intent));
  return pilot.failure;
}

/** The level as it comes back from a JSON file. */
export function readBack(level: Level): Level {
  return checkLevel(JSON.parse(JSON.stringify(level)), 'level.json');
}
