import type { VNode } from 'preact';
import { hudItem, type Target, type HudContext, type HudView } from '../../app/hud/view';
import { getVector } from '../../ecs/field';
import { distance } from '../../math/vector';
import type { Game } from '../../sim/game';
import { loadOf } from '../../systems/walker/handling';
import '../../ui/hud/readout.css';
import type { ItemProps } from '../../ui/hud/state';
import type { World } from '../../world/world';
import './hud.css';

/** With more fuses than this, only the number is shown. */
const MOST_LAMPS = 8;

interface FuseValues {
  fitted: number;
  wanted: number;
}

/** The flags that the level's sockets count, one for each fuse. */
function countedFlags(world: World): string[] {
  return [...new Set(world.having('socket').flatMap((id) => world.columns.socket.counts[id]))];
}

function readFuses({ world }: HudContext): FuseValues | undefined {
  const flags = countedFlags(world);
  if (flags.length === 0) return undefined;
  return { fitted: flags.filter((flag) => world.flags.has(flag)).length, wanted: flags.length };
}

function nearest(world: World, ids: readonly number[], to: number): number | undefined {
  const { position } = world.columns;
  const gap = (id: number): number => distance(getVector(position, id), getVector(position, to));
  return [...ids].sort((a, b) => gap(a) - gap(b)).at(0);
}

/** Whether a fuse was carried away from where the level placed it, and then let go. */
function isDropped(game: Game, id: number): boolean {
  const { keepsake } = game.world.columns;
  const placement = keepsake.fits[id] && !game.world.has(id, 'carried') ? game.placementOf(id) : undefined;
  const [home, placed] = [keepsake.home[id], placement?.keepsake?.home ?? placement?.position];
  return home !== null && placed !== undefined && home.some((value, axis) => value !== placed[axis]);
}

/** A fuse that has been picked up replaces the objective and the arrow, until it is delivered. */
function deliveryTarget({ game, world, player }: HudContext): Target | undefined {
  const { keepsake, socket } = world.columns;
  const sockets = world.having('socket').filter((id) => socket.counts[id].length > 0);
  if (player === undefined || sockets.length === 0) return undefined;
  const held = world.has(player, 'hands') ? loadOf(world, player) : undefined;
  if (held !== undefined && world.has(held, 'keepsake') && keepsake.fits[held])
    return { entity: nearest(world, sockets, held), label: 'Fuse box', objective: 'Take it to the fuse box' };
  const dropped = world.having('keepsake').filter((id) => isDropped(game, id));
  if (dropped.length === 0) return undefined;
  return { entity: nearest(world, dropped, player), label: 'Dropped fuse', objective: 'Pick up the fuse you dropped' };
}

function Fuses({ values: { fitted, wanted } }: ItemProps<FuseValues>): VNode {
  return (
    <div class="fuses plate" role="img" aria-label={`Fuses: ${fitted} of ${wanted}`}>
      {Array.from({ length: wanted > MOST_LAMPS ? 0 : wanted }, (_, index) => (
        <span class="fuse" key={index} data-on={index < fitted} />
      ))}
      <span class="readout">
        <b>
          {fitted}/{wanted}
        </b>
        <small>Fuses</small>
      </span>
    </div>
  );
}

export const hud: HudView = {
  hud: [hudItem({ slot: 'corner', read: readFuses, Draw: Fuses, target: deliveryTarget })],
};
