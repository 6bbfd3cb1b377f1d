import { at, type Piece } from '../kit/boxes';
import type { Route } from '../../document/route';
import { glasshouse } from './glasshouse';
import { FIELD } from './plan';
import { everywhere, legOf, orderStages, piecesOf } from './stage';
import { wave1 } from './wave-1';
import { wave2 } from './wave-2';
import { wave3 } from './wave-3';

const STAGES = orderStages([wave1, wave2, wave3, [glasshouse]]);

/** The condition that holds while a stage lasts, by its name. */
export const during = Object.fromEntries(STAGES.map((stage) => [stage.name, stage.during]));

export const waves: Piece[] = [
  ...STAGES.flatMap(piecesOf),
  at('goal', [0, 1, FIELD.z[1]], [1, 1, 1], { ...everywhere(['wave 4']), renderable: null }),
];

export const route: Route = STAGES.map(legOf);
