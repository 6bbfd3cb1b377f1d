import { checkLevel, STORY } from './stock';
import type { Level } from '../../src/document/level';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { playUntilOver } from '../../src/sim/pilot';
import type { Trial } from './trial';

/** The stored time of a chapter's route, which its medals derive from. */
export function routeTicksOf(id: string): number | undefined {
  return STORY.find((chapter) => chapter.id === id)?.routeTicks;
}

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
