import type { SoundView } from '../audio/view';
import { sound as cameras } from './cameras/sound';
import { sound as characters } from './characters/sound';
import { sound as cube } from './cube/sound';
import { sound as dialogue } from './dialogue/sound';
import { sound as dispensers } from './dispensers/sound';
import { sound as docks } from './docks/sound';
import { sound as drone } from './drone/sound';
import { sound as gates } from './gates/sound';
import { sound as gunner } from './gunner/sound';
import { sound as keepsakes } from './keepsakes/sound';
import { sound as optics } from './optics/sound';
import { sound as platforms } from './platforms/sound';
import { sound as ship } from './ship/sound';
import { sound as soundtracks } from './soundtracks/sound';
import { sound as sparring } from './sparring/sound';
import { sound as strays } from './strays/sound';
import { sound as targets } from './targets/sound';
import { sound as walker } from './walker/sound';

export const ALL_SOUND: readonly SoundView[] = [
  soundtracks,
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
];
