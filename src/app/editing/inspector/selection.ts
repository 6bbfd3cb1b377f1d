import type { PlacementId } from '../../../document/document';
import { isSameLevel } from '../../../formats/save';
import type { Game } from '../../../sim/game';

/** Refers to an entity across restarts and edits of the level, all of which give it a new id. */
export class EntityRef {
  private game: Game;
  private placementId: PlacementId | undefined;
  private readonly serial: number;
  /** The games in which `serial` stands for this entity. */
  private readonly games = new WeakSet<Game>();
  private readonly isLocalPlayer: boolean;

  constructor(game: Game, id: number) {
    this.game = game;
    this.placementId = game.placementIdOf(id);
    this.serial = game.world.serialOf(id);
    this.isLocalPlayer = id === game.player;
    this.games.add(game);
  }

  /** Call when `next` continues `old` with the same serial numbers. */
  carry(old: Game, next: Game): void {
    if (this.games.has(old)) this.games.add(next);
  }

  /** The entity's id in `game`, or undefined if it is not there. */
  find(game: Game): number | undefined {
    this.follow(game);
    const same = this.games.has(game) ? game.world.entities.idOf(this.serial) : undefined;
    const placed = this.placementId === undefined ? undefined : game.entityOf(this.placementId);
    return same ?? placed ?? (this.isLocalPlayer ? game.player : undefined);
  }

  /** Opening the same level again, as a quick load does, makes a document with new ids. */
  private follow(game: Game): void {
    const { game: last, placementId } = this;
    this.game = game;
    if (placementId === undefined || game === last || game.document.indexOf(placementId) !== undefined) return;
    const index = last.document.indexOf(placementId);
    if (index !== undefined && isSameLevel(last.level, game.level)) this.placementId = game.document.ids[index];
  }
}
