import { CORE_COMPONENTS } from '../components/core';
import { STANDARD_ACTIONS, TIME_ACTIONS } from '../components/core/actions';
import { EFFECTS, LOOPS, SHAPES } from '../components/core/appearance';
import { MATERIAL_NAMES, type StockMaterial } from '../components/core/materials';
import type { Substance } from '../components/core/substance';
import { CORE_ENVIRONMENT } from '../document/environment';
import type { Names } from '../ecs/registry';
import { CORE_PREFABS } from '../prefabs/core';
import { defineMechanic } from '../rules/mechanic';
import { attachment, localMotion, parenting, placeChildren } from '../systems/core/attachment';
import { checkpoints } from '../systems/core/checkpoints';
import { control } from '../systems/core/control';
import { sparingBodies } from '../systems/core/crushing';
import { drifting } from '../systems/core/drifting';
import { drivenFlags } from '../systems/core/driven-flags';
import { emission } from '../systems/core/emission';
import { falls, goals, hazards } from '../systems/core/endings';
import { fade } from '../systems/core/fade';
import { impacts, rebounding } from '../systems/core/impacts';
import { movement } from '../systems/core/movement';
import { overload } from '../systems/core/overload';
import { parting, startAllInside } from '../systems/core/parting';
import { exemptChildren, jumping, marking, pushMovers, rigidBodies } from '../systems/core/rigid-bodies';
import { triggers } from '../systems/core/triggers';
import { turning } from '../systems/core/turning';
import { volumes } from '../systems/core/volumes';
import type { Located } from '../world/events';
import { ECHO_COUNT } from './autopilot/echoes';
import { CORE_STEPS, type CoreSteps } from './autopilot/steps';
import { animate } from './models/animation';

type CoreComponents = typeof CORE_COMPONENTS;
type CoreEnvironment = typeof CORE_ENVIRONMENT;

declare module '../ecs/registry' {
  interface StockComponents extends CoreComponents {}
  interface StockPrefabs extends Names<keyof typeof CORE_PREFABS> {}
  interface Actions extends Names<keyof typeof STANDARD_ACTIONS | keyof typeof TIME_ACTIONS> {}
  interface EnvironmentSections extends CoreEnvironment {}
  interface Steps extends CoreSteps {}
  interface Shapes extends Names<typeof SHAPES> {}
  interface Materials extends Names<StockMaterial> {}
  interface Effects extends Names<typeof EFFECTS> {}
  interface Loops extends Names<typeof LOOPS> {}
  interface Music extends Names<'none'> {}
  interface Ambiences extends Names<'none'> {}
  interface ReportedFields {
    /** Kilograms, for a rigid body. */
    mass?: number;
    /** A machine that stands empty. */
    parked?: true;
    /** Which earlier attempt a machine repeats, from 1 for the oldest. */
    echo?: number;
  }
  interface Events {
    /** A body of `mass` kg and this `substance` met a `surface`, closing at `speed` m/s. */
    impact: Located & { substance: Substance; surface: Substance; mass: number; speed: number };
    burned: Located;
    flashlight: { on: boolean };
    flag: { flag: string };
    checkpoint: { target: string };
    won: unknown;
    lost: { cause: string };
    restart: unknown;
  }
}

/** The engine's own mechanic, which comes first in every game. */
export const core = defineMechanic({
  components: CORE_COMPONENTS,
  prefabs: CORE_PREFABS,
  actions: { ...STANDARD_ACTIONS, ...TIME_ACTIONS },
  environment: CORE_ENVIRONMENT,
  shapes: SHAPES,
  materials: MATERIAL_NAMES,
  effects: EFFECTS,
  loops: LOOPS,
  music: ['none'],
  ambiences: ['none'],
  route: { steps: CORE_STEPS, tracked: ECHO_COUNT },
  systems: [
    { name: 'marking', with: ['velocity'], without: ['body', 'swept', 'crowd'], before: 'control', run: marking },
    { name: 'parting', with: ['player'], before: 'control', setup: startAllInside, run: parting },
    { name: 'control', with: ['player'], during: 'control', run: control },
    {
      name: 'parenting',
      with: ['parent'],
      before: 'doors',
      setup: parenting,
      run: (ids, columns, _dt, world) => parenting(ids, columns, world),
    },
    { name: 'drifting', with: ['footing'], before: 'doors', run: drifting },
    { name: 'falls', with: ['body'], before: 'movement', run: falls },

    // What has no body is moved by these systems, and the rest by Havok.
    { name: 'movement', with: ['velocity'], without: ['body', 'swept', 'parent'], during: 'movement', run: movement },
    { name: 'turning', with: ['spin'], without: ['body', 'swept', 'parent'], after: 'movement', run: turning },
    { name: 'local motion', with: ['parent'], without: ['body'], after: 'movement', run: localMotion },
    { name: 'children of movers', with: ['parent', 'collider'], after: 'movement', run: placeChildren },
    { name: 'jumping', with: ['collider', 'velocity'], without: ['body', 'swept'], after: 'movement', run: jumping },
    {
      name: 'sparing bodies',
      with: ['collider', 'velocity'],
      without: ['body', 'swept'],
      after: 'movement',
      run: sparingBodies,
    },
    {
      name: 'push movers',
      with: ['collider', 'velocity'],
      without: ['body', 'sliding', 'swept'],
      before: 'rigid bodies',
      run: pushMovers,
    },
    { name: 'exempt children', with: ['parent', 'collider'], before: 'rigid bodies', run: exemptChildren },
    {
      name: 'rigid bodies',
      with: ['body'],
      without: ['carried'],
      always: true,
      during: 'rigid bodies',
      run: rigidBodies,
    },
    { name: 'impacts', with: ['body'], after: 'rigid bodies', run: impacts },
    { name: 'rebounding', with: ['body'], after: 'rigid bodies', run: rebounding },
    { name: 'children of bodies', with: ['parent', 'collider'], after: 'rigid bodies', run: placeChildren },
    // After a machine has set its velocity, and before it sweeps along that.
    { name: 'lost players', with: ['player'], without: ['body'], during: 'collision', run: falls },

    // Hazards come before goals: a goal inside a furnace is no escape.
    { name: 'child volumes', with: ['parent', 'volume'], before: 'volumes', run: placeChildren },
    { name: 'volumes', with: ['volume'], during: 'volumes', run: volumes },
    { name: 'triggers', with: ['trigger'], after: 'volumes', run: triggers },
    { name: 'hazards', with: ['hazard'], after: 'volumes', run: hazards },
    { name: 'driven flags', with: ['drivesFlag'], before: 'goals', atStart: true, run: drivenFlags },
    { name: 'checkpoints', with: ['checkpoint'], before: 'goals', run: checkpoints },
    { name: 'goals', with: ['goal'], during: 'goals', run: goals },

    { name: 'emission', with: ['emitter'], run: emission },
    { name: 'fade', with: ['fade'], run: fade },
    { name: 'attachment', with: ['attached'], run: attachment },
    { name: 'animation', with: ['animation', 'model'], run: animate },
    { name: 'overload', with: ['collider', 'velocity'], run: overload },
  ],
});
