import type { Triple } from '../../math/vector';
import { around, at, box, made, middle, shaped, type Piece } from '../kit/boxes';
import { grown, type GroundRectangle } from '../kit/country';
import type { Leg, Step } from '../../document/route';
import type { Breed } from './breeds';
import { FIELD } from './plan';

/** Some strays in one place. The stage's other herds can be caught before or after it. */
export interface Herd {
  breed: Breed;
  count: number;
  plot: GroundRectangle;
  /** The share of the plot that they start in. */
  spread?: number;
  /** The height of what they stand on. */
  floor?: number;
  /** They spawn once this flag is set. */
  after?: string;
  /** Where an arrow hangs until they are caught. */
  arrow?: Triple;
}

export interface WaveStage {
  /** Its flag, unless it ends a wave. Its herds set `<name> 1`, `<name> 2` and so on. */
  name: string;
  title: string;
  objective: string;
  /** Names a control, until the drone gets to one of its herds. */
  tip?: string;
  restart: Triple;
  view: number;
  herds: readonly Herd[];
  steps: readonly Step[];
  /** What else it places, given the condition that holds while it lasts. */
  extras?(during: readonly string[]): Piece[];
}

/** A stage, with the flags that order it within the chapter. */
interface OrderedStage extends WaveStage {
  checkpoint: string;
  /** The flags of all that comes before it. */
  past: readonly string[];
  during: readonly string[];
  /** The flag of the wave that it ends, if it does. */
  ends?: string;
}

/** Seconds between spawns. Strays spawn faster than they can be caught, so that waiting never breaks a streak. */
const PERIOD = 0.4;
/** How far underground an inactive arrow is hidden, in metres. */
const HIDDEN_DEPTH = 2;
/** Darker and greener than the palette's yellow, which the low sun bleaches to the peach of the silos. */
const ARROW_YELLOW = '#b4ac00';

/** Numbers the waves. Each one's first checkpoint has its name, and its flag alone stands for all its stages. */
export function orderStages(waves: readonly (readonly WaveStage[])[]): OrderedStage[] {
  const flags = waves.map((_, i) => `wave ${i + 1}`);
  return waves.flatMap((stages, wave) =>
    stages.map((stage, i): OrderedStage => {
      const past = [...flags.slice(0, wave), ...stages.slice(0, i).map(({ name }) => name)];
      const ends = i === stages.length - 1 ? flags[wave] : undefined;
      return {
        ...stage,
        checkpoint: i === 0 ? flags[wave] : stage.name,
        past,
        during: [`!${flags[wave]}`, ...(ends ? [] : [`!${stage.name}`]), ...past],
        ends,
      };
    }),
  );
}

/** A turning arrow that points down, outlined so that it shows against anything. It is up while `when` holds. */
function arrow(name: string, [x, y, z]: Triple, when: readonly string[]): Piece[] {
  return [
    at('decor', [x, -HIDDEN_DEPTH, z], [1.7, 1.9, 0.4], {
      ...shaped('chevron', made('marking', ARROW_YELLOW, 0)),
      name,
      roll: 180,
      spin: [0, 120, 0],
      door: { travel: [0, y + HIDDEN_DEPTH, 0], duration: 0.7, when },
    }),
    ...[-1, 1].map((side) =>
      at('decor', [x, side * 0.26 - HIDDEN_DEPTH + 0.03, z], [2.04, 2.2, 0.26], {
        ...shaped('chevron', made('matte', '#14181f', 0)),
        roll: 180,
        parent: { name },
      }),
    ),
  ];
}

export function everywhere(when: readonly string[]): Pick<Piece, 'volume'> {
  return { volume: { everywhere: true, when } };
}

export function say(text: string, { x, z }: GroundRectangle, when: readonly string[]): Piece {
  return box('prompt', x, [0, 40], z, { prompt: { text }, volume: { when } });
}

export function centreOf({ x, z }: GroundRectangle, y: number): Triple {
  return [middle(x), y, middle(z)];
}

function tipOf({ name, tip, herds, during }: OrderedStage): Piece[] {
  if (tip === undefined) return [];
  const found = `found ${name}`;
  const when = [...during, `!${found}`];
  return [
    say(tip, grown(FIELD, 11), when),
    ...herds.map(({ plot, floor = 0 }) =>
      box('trigger', plot.x, [floor, floor + 1], plot.z, { trigger: { sets: found }, volume: { when } }),
    ),
  ];
}

export function piecesOf(stage: OrderedStage): Piece[] {
  const { name, title, objective, restart, view, herds, past, during, ends } = stage;
  const cleared = herds.map((_, i) => `${name} ${i + 1}`);
  return [
    at('checkpoint', restart, [1, 1, 1], {
      name: stage.checkpoint,
      ...everywhere(during),
      checkpoint: { title, objective, view, flags: past },
    }),
    ...herds.flatMap(({ breed, count, plot, spread, floor = 0, after, arrow: mark }, i) => {
      const left = [...during, `!${cleared[i]}`];
      const when = after === undefined ? left : [...left, after];
      const spawner = {
        prefab: breed,
        limit: count,
        period: PERIOD,
        when,
        sets: cleared[i],
        ...(spread && { spread }),
      };
      return [
        box('stray-spawner', plot.x, around(floor, 1), plot.z, { spawner }),
        ...(mark ? arrow(`arrow to ${cleared[i]}`, mark, left) : []),
      ];
    }),
    at('trigger', restart, [1, 1, 1], { ...everywhere([...during, ...cleared]), trigger: { sets: ends ?? name } }),
    ...tipOf(stage),
    ...(stage.extras?.(during) ?? []),
  ];
}

export function legOf({ checkpoint, steps }: OrderedStage): Leg {
  return { from: checkpoint, steps };
}
