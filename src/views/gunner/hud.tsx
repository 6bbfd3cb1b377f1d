import type { VNode } from 'preact';
import { machineItem, type HudContext, type HudView } from '../../app/hud/view';
import { hasMark } from '../../systems/gunner/shooting';
import { Gauge } from '../../ui/hud/gauge';
import { quantise } from '../../ui/hud/meter';
import type { ItemProps } from '../../ui/hud/state';
import { Icon } from '../../ui/widgets/icon';
import { emptyGun } from './empty-gun';
import './hud.css';

const CROSS = 'M12 2v5M12 17v5M2 12h5M17 12h5M12 12h.01';
const RING = 'M12 3a9 9 0 0 0 0 18a9 9 0 0 0 0-18M11 11h2v2h-2z';
const RIVET = 'M6.5 6.5c1-4.7 10-4.7 11 0zM9.5 6.5v12L12 22l2.5-3.5v-12M9.5 11h5M9.5 15h5';
const NO_RIVET = 'M6.5 6.5c1-4.7 10-4.7 11 0zM9.5 6.5v12L12 22l2.5-3.5v-12M3 20 21 8';
const GOGGLES =
  'M6 7h12a3.5 3.5 0 0 1 3.5 3.5v3A3.5 3.5 0 0 1 18 17h-3l-3-3-3 3H6a3.5 3.5 0 0 1-3.5-3.5v-3A3.5 3.5 0 0 1 6 7M7.3 12h.4M16.3 12h.4';
const GOGGLES_LIT =
  'M6 10h12a3.5 3.5 0 0 1 3.5 3.5v3A3.5 3.5 0 0 1 18 20h-3l-3-3-3 3H6a3.5 3.5 0 0 1-3.5-3.5v-3A3.5 3.5 0 0 1 6 10M7.3 15h.4M16.3 15h.4M12 6V2.5M6.5 6 5 3.5M17.5 6 19 3.5';

const FOCUS_STEPS = 50;

interface GaugeValues {
  /** The bullet-time meter, from 0 to 1. */
  focus: number;
  slow: boolean;
  nightVision: boolean;
}

/** Light strokes on dark ones show against any background. It is a ring over anything that a rivet would affect. */
function Crosshair({ values: onMark }: ItemProps<boolean>): VNode {
  const shape = onMark ? RING : CROSS;
  return (
    <svg class="crosshair" data-on={onMark} viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} />
      <path d={shape} />
    </svg>
  );
}

function readGauges({ world, player }: HudContext<number>): GaugeValues {
  const { meter, active } = world.columns.focus;
  const hasFocus = world.has(player, 'focus');
  return {
    focus: hasFocus ? quantise(meter[player], FOCUS_STEPS) : 0,
    slow: hasFocus && active[player] === 1,
    nightVision: world.columns.player.flashlight[player] === 1,
  };
}

function Gauges({ values: { focus, slow, nightVision }, keys }: ItemProps<GaugeValues>): VNode {
  return (
    <>
      <Gauge
        class="focus hidden-on-touch"
        on={slow}
        label="Bullet time"
        icon={slow ? 'wait' : 'clock'}
        caps={keys.slow?.[0]}
        meter={{ level: focus, text: `${slow ? 'On' : 'Off'}, ${Math.round(focus * 100)}%` }}
      />
      <Gauge
        class="goggles hidden-on-touch"
        on={nightVision}
        label={`Night vision ${nightVision ? 'on' : 'off'}`}
        icon={nightVision ? GOGGLES_LIT : GOGGLES}
        caps={keys.flashlight?.[0]}
      />
    </>
  );
}

function Ammo({ values: ammo }: ItemProps<number>): VNode {
  const empty = ammo <= 0;
  return (
    <div class="ammo hud-panel" data-empty={empty} role="img" aria-label={`Rivets: ${ammo}`}>
      <Icon name={empty ? NO_RIVET : RIVET} />
      <b>{ammo}</b>
      <small>{empty ? 'Empty' : ammo === 1 ? 'Rivet' : 'Rivets'}</small>
    </div>
  );
}

export const hud: HudView = {
  hud: [
    machineItem('gunner', { read: ({ world, player }) => hasMark(player, world.columns, world), Draw: Crosshair }),
    machineItem('gunner', { slot: 'gauges', read: readGauges, Draw: Gauges }),
    machineItem('gunner', { read: ({ world, player }) => world.columns.gun.ammo[player], Draw: Ammo }),
    emptyGun,
  ],
};
