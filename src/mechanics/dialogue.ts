import { dialogue as dialogueComponent } from '../components/dialogue';
import type { Names } from '../ecs/registry';
import { dialogueRoute, type DialogueSteps } from '../routes/dialogue';
import { defineMechanic } from '../rules/mechanic';
import { approach } from '../systems/dialogue/approach';
import { addressing, conversation } from '../systems/dialogue/conversation';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/dialogue';

const COMPONENTS = { dialogue: dialogueComponent };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'npc'> {}
  interface Shapes extends Names<'caretaker' | 'mower' | 'pump'> {}
  interface Steps extends DialogueSteps {}
  interface Events {
    'dialogue-start': Located;
    'dialogue-end': Located;
  }
}

/** Characters who talk to any machine. */
export const dialogue = defineMechanic({
  components: COMPONENTS,
  prefabs: { npc: prefabs.npc },
  shapes: ['caretaker', 'mower', 'pump'],
  systems: [
    // A conversation takes the listener's input away, and steers in its place.
    { name: 'conversation', with: ['dialogue'], after: 'control', run: conversation },
    { name: 'addressing', with: ['player'], after: 'control', run: addressing },
    { name: 'approach', with: ['dialogue'], after: 'control', run: approach },
  ],
  route: dialogueRoute,
});
