import type { VNode } from 'preact';
import { machineItem, type HudContext, type HudView } from '../../app/hud/view';
import { SHIP_PARTS } from '../../components/ship-airframe';
import { getVector } from '../../ecs/field';
import { length } from '../../math/vector';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/game';
import { Readout } from '../../ui/hud/readout';
import type { ItemProps } from '../../ui/hud/state';
import { capitalise, formatTime } from '../../ui/text';
import { Keys } from '../../ui/widgets/keys';
import { liveEvents } from '../../world/events';
import { courseOf } from '../gates/course';
import './hud.css';

type ShipPart = (typeof SHIP_PARTS)[number];

/** The ship from above, nose up. */
const PLAN: Record<ShipPart, string> = {
  'left-wing': 'M-5-5l-9 10v11l9-4z',
  'right-wing': 'M5-5l9 10v11l-9-4z',
  nose: 'M0-20l3.5 4 1.5 8h-10l1.5-8z',
  belly: 'M-5-8h10v20h-10z',
  tail: 'M-5 12h10l-1.5 8h-7z',
  cockpit: 'M-2.8-5h5.6v8h-5.6z',
};
/** Under this share, the hull's bar turns to stripes. */
const LOW_HULL = 0.4;
/** Seconds for which the part that hit stays named. */
const STRUCK_SECONDS = 1.5;
const TOW_TICKS = 2 * TICKS_PER_SECOND;
const KMH_PER_MS = 3.6;

interface ShipValues {
  /** Whole km/h. */
  speed: number;
  /** The share that is left, or null for a ship that takes no damage. */
  hull: number | null;
  /** The part that has just touched something, and whether that cost hull. */
  struck: ShipPart | '';
  shaken: boolean;
  assist: boolean;
  burning: boolean;
}

interface CourseValues {
  passed: number;
  gates: number;
  /** To a tenth. */
  seconds: number;
}

function readShip({ world, player: id }: HudContext<number>): ShipValues {
  const { ship, hull, velocity } = world.columns;
  const hasHull = world.has(id, 'hull');
  return {
    speed: Math.round(length(getVector(velocity, id)) * KMH_PER_MS),
    hull: hasHull ? 1 - hull.damage[id] / hull.strength[id] : null,
    struck: SHIP_PARTS.find((part) => part === ship.struck[id] && ship.sinceStruck[id] < STRUCK_SECONDS) ?? '',
    shaken: hasHull && hull.shaken[id] > 0,
    assist: ship.assist[id] === 1,
    burning: ship.throttle[id] > 1,
  };
}

function Hull({ hull, struck }: ShipValues): VNode | null {
  if (hull === null && !struck) return null;
  const words = struck && `${capitalise(struck.replace('-', ' '))} hit`;
  return (
    <div class="hull plate hud-panel" data-low={hull !== null && hull < LOW_HULL}>
      <svg viewBox="-16 -21 32 42" aria-hidden="true">
        {Object.entries(PLAN).map(([part, outline]) => (
          <path key={part} d={outline} data-struck={part === struck} />
        ))}
      </svg>
      <div>
        <p role="status" data-struck={words !== ''}>
          {words || 'Hull'}
        </p>
        {hull !== null && (
          <span class="hull-bar" role="meter" aria-label="Hull" aria-valuenow={Math.round(hull * 100)}>
            <span style={{ width: `${hull * 100}%` }} />
          </span>
        )}
      </div>
    </div>
  );
}

function ShipGauges({ values: ship, keys }: ItemProps<ShipValues>): VNode {
  return (
    <>
      {ship.shaken && <div class="dented" />}
      <div class="aim" />
      <Hull {...ship} />
      <div class="flight hud-panel">
        <p class="assist hidden-on-touch" data-on={ship.assist}>
          <Keys caps={keys.assist?.[0]} /> Assist {ship.assist ? 'on' : 'off'}
        </p>
        <div class="speed plate" data-burning={ship.burning}>
          <Readout label="km/h" value={String(ship.speed)} />
        </div>
      </div>
    </>
  );
}

function readCourse({ world }: HudContext): CourseValues | undefined {
  const { gates, passed } = courseOf(world);
  if (gates.length === 0) return undefined;
  return { passed, gates: gates.length, seconds: Math.floor(world.tick * TICK_SECONDS * 10) / 10 };
}

function Course({ values: { passed, gates, seconds } }: ItemProps<CourseValues>): VNode {
  return (
    <div class="course plate">
      <Readout label="Gate" value={`${Math.min(passed + 1, gates)} of ${gates}`} pops />
      <Readout label="Time" value={formatTime(seconds)} />
    </div>
  );
}

/** A tow is instant in the simulation, so a fade from black hides the jump. The value runs from 1 down to 0. */
const tow = machineItem('ship', {
  state: () => ({ ticksLeft: 0 }),
  tick({ world }, state) {
    state.ticksLeft = Math.max(0, state.ticksLeft - 1);
    for (const { type } of liveEvents(world.events)) {
      if (type === 'towed') state.ticksLeft = TOW_TICKS;
      if (type === 'restart') state.ticksLeft = 0;
    }
  },
  read: (_, { ticksLeft }) => ticksLeft / TOW_TICKS,
  Draw: ({ values: share }) => (
    <div class="towed" style={{ '--share': share.toFixed(2) }} role="status">
      {share > 0 && <p>Wedged in. Towed clear.</p>}
    </div>
  ),
});

export const hud: HudView = {
  hud: [
    tow,
    machineItem('ship', { read: readShip, Draw: ShipGauges }),
    machineItem('ship', { slot: 'corner', read: readCourse, Draw: Course }),
  ],
};
