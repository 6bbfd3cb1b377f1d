import type { View } from '../app/view';
import { cables } from './cables';
import { cameras } from './cameras';
import { characters } from './characters';
import { city } from './city';
import { cube } from './cube';
import { dialogue } from './dialogue';
import { dispensers } from './dispensers';
import { docks } from './docks';
import { drone } from './drone';
import { echoes } from './echoes';
import { extras } from './extras';
import { gates } from './gates';
import { gunner } from './gunner';
import { joints } from './joints';
import { keepsakes } from './keepsakes';
import { launchers } from './launchers';
import { logic } from './logic';
import { optics } from './optics';
import { plates } from './plates';
import { platforms } from './platforms';
import { props } from './props';
import { ship } from './ship';
import { soundtracks } from './soundtracks';
import { sparring } from './sparring';
import { strays } from './strays';
import { swapping } from './swapping';
import { targets } from './targets';
import { terrain } from './terrain';
import { walker } from './walker';
import { wind } from './wind';

/** In the order of the stock mechanics. Where two give the same name, the later wins. */
export const STOCK_VIEWS: readonly View[] = [
  echoes,
  props,
  soundtracks,
  platforms,
  joints,
  plates,
  wind,
  launchers,
  extras,
  logic,
  cables,
  dispensers,
  characters,
  dialogue,
  strays,
  targets,
  cameras,
  docks,
  swapping,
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
