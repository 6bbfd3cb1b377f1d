import { at, type Piece } from '../kit/boxes';
import { RACE } from './course';

interface Stage {
  /** The gate that begins it. */
  from: string;
  title: string;
  objective: string;
}

const STAGES: readonly Stage[] = [
  { from: 'avenue', title: 'The Avenue', objective: 'Follow the gates out of town' },
  { from: 'bank', title: 'The River', objective: 'Take the bridges from below' },
  { from: 'docks', title: 'The Docks', objective: 'Thread the cranes' },
  { from: 'viaduct', title: 'The Gasworks', objective: 'Cross the river to the tunnel' },
  { from: 'old town', title: 'The Old Town', objective: 'Round the clock tower, and under the railway' },
  { from: 'strip', title: 'The Strip', objective: 'Head for the big wheel' },
  { from: 'downtown', title: 'The Spire', objective: 'Climb round the Spire' },
  { from: 'top', title: 'The Way Out', objective: 'Dive for the town gate' },
  { from: 'town gate', title: 'The Toll House', objective: 'Get through the toll house, to the dawn' },
];

/** The controls that are named on the way to a gate. Each is one line, to be read at speed. */
const CONTROLS: Record<string, string> = {
  avenue: 'Hold {forward} to fly. {look} to steer.',
  mills: '{left} and {right} slide.',
  railway: '{up} lifts, {down} sinks.',
  bank: '{back} brakes.',
  'iron bridge': 'Hold {fire} for the afterburner.',
  viaduct: 'Hold {roll-left} or {roll-right} to tip the ship on its side.',
  fair: '{assist} switches assist off and on.',
};

export const GATES = RACE.flatMap(({ gate, ...mark }) => (gate === undefined ? [] : [{ name: gate, ...mark }]));

/** The flag that passing a gate sets. */
function passed(index: number): string {
  return `gate ${index + 1}`;
}

/** The condition that holds while this gate is the next. */
export function whileNext(gate: string): string[] {
  const index = GATES.findIndex(({ name }) => name === gate);
  return [...(index > 0 ? [passed(index - 1)] : []), `!${passed(index)}`];
}

function stageAt(index: number): Stage {
  return STAGES.findLast(({ from }) => GATES.findIndex(({ name }) => name === from) <= index) ?? STAGES[0];
}

const rings = GATES.map(({ name, at: position, yaw }, index): Piece => {
  const { title, objective } = stageAt(index);
  const flags = GATES.slice(0, index + 1).map((_, each) => passed(each));
  return {
    prefab: 'gate',
    name,
    position,
    yaw,
    volume: { when: index > 0 ? passed(index - 1) : [] },
    checkpoint: { title, objective, view: yaw, flags },
    ...(index === GATES.length - 1 && { size: [30, 30, 1] }),
  };
});

const prompts = GATES.flatMap(({ name, at: position }) =>
  name in CONTROLS
    ? [at('prompt', position, [700, 400, 700], { prompt: { text: CONTROLS[name] }, volume: { when: whileNext(name) } })]
    : [],
);

const finish = at('goal', GATES[GATES.length - 1].at, [1, 1, 1], {
  volume: { everywhere: true, when: passed(GATES.length - 1) },
  renderable: null,
});

export const race: Piece[] = [...rings, finish, ...prompts];
