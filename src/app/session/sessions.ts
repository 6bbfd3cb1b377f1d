import { isSameLevel } from '../../formats/save';
import type { Game } from '../../sim/game';
import type { OpenedLevel } from '../downloads';
import { Session, type SessionParts } from './session';
import type { ShapeLoader } from './shapes';

/** A level whose shapes have been made, so that a session of it can start at once. */
export type ReadyLevel = Pick<Game, 'level' | 'rules' | 'geometries'> & { levelId: string | undefined; draft?: symbol };

export function readyLevelOf({ game: { level, rules, geometries }, levelId, draft }: Session): ReadyLevel {
  return { level, rules, geometries, levelId, draft };
}

/** Makes the page's sessions. */
export class Sessions {
  constructor(
    private readonly parts: Pick<SessionParts, 'havok' | 'seed' | 'views' | 'onTick' | 'onRewind'>,
    readonly shapes: ShapeLoader,
  ) {}

  /** The level of one of these sessions, if a file holds the same one and brings no models of its own. */
  reuse(file: OpenedLevel, open: readonly Session[]): ReadyLevel | undefined {
    const isSame = ({ game }: Session): boolean => game.level === file.level || isSameLevel(game.level, file.level);
    const same = file.readFile ? undefined : open.findLast(isSame);
    return same && { ...readyLevelOf(same), levelId: file.id ?? same.levelId };
  }

  async load(file: OpenedLevel, rules: Game['rules']): Promise<ReadyLevel> {
    return { level: file.level, levelId: file.id, rules, geometries: await this.shapes.load(file, rules) };
  }

  start(ready: Pick<SessionParts, keyof ReadyLevel | 'keepsAll' | 'isPreview'>, seed = this.parts.seed): Session {
    return new Session({ ...this.parts, ...ready, seed });
  }
}
