// TEMPORARY: each feature's HUD, in the order of mechanics/stock.ts, until the views are joined.
import type { HudView } from '../app/hud/view';
import { hud as cameras } from './cameras/hud';
import { hud as cube } from './cube/hud';
import { hud as dialogue } from './dialogue/hud';
import { hud as drone } from './drone/hud';
import { hud as gates } from './gates/hud';
import { hud as gunner } from './gunner/hud';
import { hud as keepsakes } from './keepsakes/hud';
import { hud as ship } from './ship/hud';
import { hud as strays } from './strays/hud';
import { hud as walker } from './walker/hud';

export const ALL_HUD: readonly HudView[] = [
  dialogue,
  strays,
  cameras,
  cube,
  walker,
  keepsakes,
  drone,
  gunner,
  ship,
  gates,
];
