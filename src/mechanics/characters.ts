import { character, ladder } from '../components/characters';
import type { Names } from '../ecs/registry';
import { characterRoute, type CharacterSteps } from '../routes/characters';
import { defineMechanic } from '../rules/mechanic';
import { sparingCharacters } from '../systems/characters/carrying';
import { climbing } from '../systems/characters/climbing';
import { collision } from '../systems/characters/collision';
import { settling } from '../systems/characters/settling';
import { keepMomentum, knockBack, pushStandIns } from '../systems/characters/stand-ins';
import { walking } from '../systems/characters/walking';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/characters';

const COMPONENTS = { character, ladder };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'ladder'> {}
  interface Shapes extends Names<'ladder'> {}
  interface Steps extends CharacterSteps {}
  interface Events {
    jump: Located;
    footstep: Located;
  }
}

/** Players that walk, jump and climb ladders as an upright box. Several machines are built on them. */
export const characters = defineMechanic({
  components: COMPONENTS,
  prefabs: { ladder: prefabs.ladder },
  shapes: ['ladder'],
  systems: [
    { name: 'settling', with: ['character'], without: ['body', 'flies'], before: 'belts', run: settling },
    { name: 'sparing characters', with: ['character'], without: ['body'], after: 'movement', run: sparingCharacters },
    { name: 'push stand-ins', with: ['character'], without: ['body'], before: 'rigid bodies', run: pushStandIns },
    { name: 'knock back', with: ['character'], without: ['body'], after: 'rigid bodies', run: knockBack },
    // Characters move by their own sweeps, against where everything else now is.
    { name: 'walking', with: ['character'], without: ['body', 'flies'], before: 'collision', run: walking },
    { name: 'climbing', with: ['ladder'], before: 'collision', run: climbing },
    { name: 'collision', with: ['character'], without: ['body'], during: 'collision', run: collision },
    { name: 'keep momentum', with: ['character'], without: ['body'], after: 'collision', run: keepMomentum },
  ],
  route: characterRoute,
});
