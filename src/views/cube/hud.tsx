import type { VNode } from 'preact';
import { machineItem, type HudContext, type HudView } from '../../app/hud/view';
import { Gauge } from '../../ui/hud/gauge';
import { quantise } from '../../ui/hud/meter';
import type { ItemProps } from '../../ui/hud/state';
import { chargeOf, hasMagnet, MAGNET_ICON } from './status';
import './hud.css';

const BOOST_STEPS = 20;
const HOLDING_ICON = 'M2.5 21h19M7 16V9a5 5 0 0 1 10 0v7';

interface CubeValues {
  /** Charge from 0 to 1; ready at 1. */
  boost: number;
  magnet: 'absent' | 'fitted' | 'holding';
  flashlight: boolean;
}

function readCube({ world, player }: HudContext<number>): CubeValues {
  return {
    boost: quantise(chargeOf(world, player), BOOST_STEPS),
    magnet: !hasMagnet(world, player) ? 'absent' : world.columns.magnet.holding[player] ? 'holding' : 'fitted',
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
        icon={ready ? 'jump' : 'wait'}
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
          icon={holding ? HOLDING_ICON : MAGNET_ICON}
          caps={keys.magnet?.[0]}
        />
      )}
    </>
  );
}

export const hud: HudView = { hud: [machineItem('cube', { slot: 'gauges', read: readCube, Draw: CubeGauges })] };
