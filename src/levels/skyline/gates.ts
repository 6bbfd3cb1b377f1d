import { COURSE } from '../../generators/city/airways';
import { at, type Piece } from '../kit/boxes';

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
  { from: 'top', title: 'The Way Out', objective: 'Dive for the town gate, and the dawn' },
];

/** What is said on the way to a gate. Each is one line, to be read at speed. */
const ADVICE: Record<string, string> = {
  avenue: 'Hold {forward} to fly. {look} to steer.',
  mills: 'Look down to dive. {left} and {right} slide.',
  railway: 'Look up to climb. {up} lifts, {down} sinks.',
  park: 'Look at the next gate. The ship will follow.',
  bank: '{back} brakes. Slower turns are tighter.',
  'stone bridge': 'Scrapes are free. Hard knocks cost hull.',
  'iron bridge': 'A straight. Hold {fire} for the afterburner.',
  cranes: '{roll-left} or {roll-right} tips the ship on its side.',
  viaduct: 'Green is a shortcut. This one is sideways only.',
  tunnel: 'Over the shop, or through it. Then the tunnel.',
  fair: '{assist} switches assist off. Purists only.',
  climb: 'Keep the Spire on your left, and keep climbing.',
  dive: 'That is the sun. It is all downhill from here.',
  dawn: 'Nothing ahead but morning.',
};

export const GATES = COURSE.flatMap(({ gate, ...mark }) => (gate === undefined ? [] : [{ name: gate, ...mark }]));

/** The flag that passing a gate sets. */
function passed(index: number): string {
  return `gate ${index + 1}`;
}

function whileNext(index: number): string[] {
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

const advice = GATES.flatMap(({ name, at: position }, index) =>
  name in ADVICE
    ? [at('prompt', position, [700, 400, 700], { prompt: { text: ADVICE[name] }, volume: { when: whileNext(index) } })]
    : [],
);

const finish = at('goal', GATES[GATES.length - 1].at, [1, 1, 1], {
  volume: { everywhere: true, when: passed(GATES.length - 1) },
  renderable: null,
});

export const race: Piece[] = [...rings, finish, ...advice];
