import type { DrawingView } from '../render/view';
import { drawing as cameras } from './cameras/drawing';
import { drawing as characters } from './characters/drawing';
import { drawing as city } from './city/drawing';
import { drawing as cube } from './cube/drawing';
import { drawing as dialogue } from './dialogue/drawing';
import { drawing as dispensers } from './dispensers/drawing';
import { drawing as docks } from './docks/drawing';
import { drawing as drone } from './drone/drawing';
import { drawing as gates } from './gates/drawing';
import { drawing as gunner } from './gunner/drawing';
import { drawing as keepsakes } from './keepsakes/drawing';
import { drawing as optics } from './optics/drawing';
import { drawing as platforms } from './platforms/drawing';
import { drawing as props } from './props/drawing';
import { drawing as ship } from './ship/drawing';
import { drawing as sparring } from './sparring/drawing';
import { drawing as strays } from './strays/drawing';
import { drawing as targets } from './targets/drawing';
import { drawing as terrain } from './terrain/drawing';
import { drawing as walker } from './walker/drawing';

/** In the order of the stock mechanics. */
export const DRAWING_VIEWS: readonly DrawingView[] = [
  props,
  platforms,
  dispensers,
  characters,
  dialogue,
  strays,
  targets,
  cameras,
  docks,
  cube,
  walker,
  sparring,
  keepsakes,
  drone,
  gunner,
  ship,
  gates,
  optics,
  city,
  terrain,
];
