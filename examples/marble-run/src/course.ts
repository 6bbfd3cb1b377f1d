import { cos, defineLevel, sin } from 'offcut';
import type { Level, Triple } from 'offcut';
import { box, chute, on, pad, roll, type Piece, type Step } from './track';

/** A stretch of track that ends at a gate, which its gems open. */
export interface Section {
  pieces: Piece[];
  gems: Triple[];
  /** Where the gate's landing begins. It is 6 m wide and 10 m long. */
  gate: Triple;
  /** How the autopilot gets there. */
  steps: Step[];
}

export interface Course extends Pick<Level, 'name' | 'sky' | 'sun' | 'ambient' | 'soundtrack' | 'medals'> {
  /** Of the track. */
  color: string;
  sections: Section[];
}

/** The checkpoint is behind the gate, so a restart never leaves a gem out of reach. */
function landing([x, y, z]: Triple, index: number, isLast: boolean): Piece[] {
  const [floor, ...rails] = chute([x, y, z], [x, y, z + 10], 6);
  const when = Array.from({ length: index + 1 }, (_, each) => `gate ${each}`);
  const sign = { text: isLast ? 'FINISH' : `GATE ${index + 1}`, color: '#e02a6b' };
  const gate = [
    ...[-3.3, 3.3].map((dx) => on(floor, { prefab: 'post' }, [dx, -1])),
    box({ prefab: 'post' }, [x - 3.9, x + 3.9], [y + 4.4, y + 5.4], [z + 3.6, z + 4.4]),
    box({ prefab: 'sign', yaw: 180, sign }, [x - 3, x + 3], [y + 4.5, y + 5.3], [z + 3.56, z + 3.58]),
    on(floor, { prefab: 'shutter', door: { when } }, [0, -1]),
  ];
  const beyond = on(floor, { prefab: 'checkpoint', name: `gate ${index}`, size: [6, 4, 3], volume: { when } }, [0, 2]);
  const end: Piece[] = isLast
    ? [{ ...beyond, prefab: 'goal' }, on(floor, { prefab: 'rail', size: [6, 1, 0.3] }, [0, 4.85])]
    : [{ ...beyond, checkpoint: { title: `Gate ${index + 1}`, offset: [0, -1.5, 0], flags: when } }];
  return [floor, ...rails, ...gate, ...end];
}

/** Scattered by the golden angle, below and beside the track. */
function clouds(): Piece[] {
  return Array.from({ length: 40 }, (_, i): Piece => {
    const [angle, size] = [i * 137.5, 14 + (i % 4) * 4];
    const position: Triple = [70 * sin(angle), -24 + 5 * cos(angle * 3), i * 6 - 30];
    return { prefab: 'cloud', position, size: [size, size / 2, size], yaw: angle };
  });
}

/** Every course starts on a pad that is 6 m square, round the origin. */
export function course({ color, sections, ...rest }: Course): Level {
  const entities = sections.flatMap(({ pieces, gems, gate }, index) => [
    ...pieces,
    ...gems.map(([x, y, z]): Piece => ({ prefab: 'gem', position: [x, y + 0.8, z], gem: { sets: `gate ${index}` } })),
    ...landing(gate, index, index === sections.length - 1),
  ]);
  const painted = (piece: Piece): Piece =>
    piece.prefab === 'deck' ? { ...piece, renderable: { color, ...piece.renderable } } : piece;
  return defineLevel({
    format: 1,
    ...rest,
    entities: [
      { prefab: 'marble', name: 'player', position: [0, 0.5, 0] },
      ...[pad([0, 0, 0], 6), ...entities].map(painted),
      ...clouds(),
      box({ prefab: 'trigger', hazard: { cause: 'You lost your marble.' } }, [-200, 200], [-20, -16], [-100, 400]),
    ],
    route: sections.map(({ steps, gate: [x, y, z] }, index) => ({
      from: index > 0 ? `gate ${index - 1}` : undefined,
      steps: [...steps, roll([x, y, z + 7], 6)],
    })),
  });
}
