import { STORY } from '../../src/levels';

/** The stored time of a chapter's route, which its medals derive from. */
export function routeTicksOf(id: string): number | undefined {
  return STORY.find((chapter) => chapter.id === id)?.routeTicks;
}
