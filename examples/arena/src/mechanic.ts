import { defineMechanic, field } from 'offcut';
import { striking } from './bolts';
import { endingClips } from './clips';
import { components } from './components';
import { defend } from './defend';
import { blowing, bumping, swarming } from './foes';
import { snacking, throwing, twirling } from './hero';
import { prefabs } from './prefabs';
import { sending } from './waves';

export const snowballing = defineMechanic({
  components,
  prefabs,
  shapes: ['snowman', 'mug', 'fish', 'fir', 'lantern', 'ice'],
  effects: ['snowfall'],
  actions: {
    fire: { label: 'Throw', keys: ['MouseLeft', 'Enter'], pad: ['PadRT'] },
    twirl: { label: 'Twirl', keys: ['Space', 'MouseRight'], pad: ['PadLT', 'PadA'] },
  },
  machines: { penguin: { with: 'hero', actions: ['fire', 'twirl'] } },
  systems: [
    { name: 'ending clips', with: ['animation'], after: 'control', run: endingClips },
    { name: 'twirling', with: ['hero'], after: 'control', run: twirling },
    { name: 'throwing', with: ['hero'], after: 'control', run: throwing },
    { name: 'swarming', with: ['foe'], after: 'control', run: swarming },
    { name: 'blowing', with: ['foe'], after: 'control', run: blowing },
    { name: 'striking', with: ['bolt'], before: 'movement', run: striking },
    { name: 'bumping', with: ['foe'], after: 'collision', run: bumping },
    { name: 'snacking', with: ['treat'], after: 'volumes', run: snacking },
    { name: 'sending', with: ['wave'], after: 'volumes', run: sending },
  ],
  route: { steps: { defend: { fields: { until: field.number(0) }, run: defend } } },
});
