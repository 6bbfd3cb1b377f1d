import type { VNode } from 'preact';
import { machineItem, type HudContext, type HudView } from '../../app/hud/view';
import { holds } from '../../ecs/condition';
import { Gauge } from '../../ui/hud/gauge';
import { quantise } from '../../ui/hud/meter';
import type { ItemProps } from '../../ui/hud/state';
import type { World } from '../../world/world';
import './hud.css';

const BOOST_STEPS = 20;

type MagnetState = 'absent' | 'fitted' | 'holding';

interface CubeValues {
  /** Charge from 0 to 1; ready at 1. */
  boost: number;
  magnet: MagnetState;
  flashlight: boolean;
}

/** Drains through the boost, and fills through the cooldown. */
function chargeOf(world: World, id: number): number {
  if (!world.has(id, 'boost')) return 1;
  const { thrust, duration, rest, cooldown } = world.columns.boost;
  if (thrust[id] > 0) return Math.min(0.99, thrust[id] / duration[id]);
  return rest[id] > 0 ? 1 - rest[id] / cooldown[id] : 1;
}

export function magnetOf(world: World, id: number): MagnetState {
  const { when, holding } = world.columns.magnet;
  return !world.has(id, 'magnet') || !holds(when[id], world.flags) ? 'absent' : holding[id] ? 'holding' : 'fitted';
}

function readCube({ world, player }: HudContext<number>): CubeValues {
  return {
    boost: quantise(chargeOf(world, player), BOOST_STEPS),
    magnet: magnetOf(world, player),
    flashlight: world.columns.player.flashlight[player] === 1,
  };
}

function CubeGauges({ values: { boost, magnet, flashlight }, keys }: ItemProps<CubeValues>): VNode {
  const [ready, holding] = [boost >= 1, magnet === 'holding'];
  return (
    <>
      <Gauge
        class="boost hidden-on-touch"
        on={ready}
        label="Boost"
        icon={ready ? 'boost' : 'wait'}
        caps={keys.jump?.[0]}
        meter={{ level: boost, text: ready ? 'Ready' : 'Charging' }}
      />
      <Gauge
        class="flashlight hidden-on-touch"
        on={flashlight}
        label={`Flashlight ${flashlight ? 'on' : 'off'}`}
        icon={flashlight ? 'beam' : 'flashlight'}
        caps={keys.flashlight?.[0]}
      />
      {magnet !== 'absent' && (
        <Gauge
          class="magnet hidden-on-touch"
          on={holding}
          label={`Magnet ${magnet}`}
          icon={holding ? 'clinging' : 'magnet'}
          caps={keys.magnet?.[0]}
        />
      )}
    </>
  );
}

export const hud: HudView = { hud: [machineItem('cube', { slot: 'gauges', read: readCube, Draw: CubeGauges })] };
