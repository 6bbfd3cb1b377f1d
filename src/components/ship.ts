import { defineComponent } from '../ecs/component';
import { number, quaternion, text, toggle, triple, unlistedAtDefault } from '../ecs/field';
import type { ActionDeclaration } from './core/actions';

/**
 * Flies by forces and torques about its own axes. `thrust` and `sideThrust` are in newtons and `torque` in newton
 * metres. Drag takes `drag` newtons for each m/s, and `airDrag` for each m/s squared.
 */
export const ship = defineComponent({
  needs: ['player', 'spin', 'collider'],
  conflicts: ['body'],
  traits: ['swept', 'flies', 'weighs'],
  fields: {
    mass: number(400, { above: 0 }),
    thrust: number(12_000, { min: 0 }),
    sideThrust: number(6000, { min: 0 }),
    /** What `fire` multiplies the thrust by. */
    afterburner: number(1.9, { min: 1, max: 100 }),
    torque: number(9000, { min: 0 }),
    drag: number(80, { min: 0 }),
    airDrag: number(4.8, { min: 0 }),
    /** Levels the ship, turns it toward the view and damps its drift. The `assist` action switches it, and a restart keeps that choice. */
    assist: toggle(true),
  },
  state: {
    /** The share of `thrust` being given, and the last tick's travel. */
    throttle: number(0),
    moved: triple(),
    /** The contact volume that touched last, and the seconds since. */
    struck: text(),
    sinceStruck: number(0),
    /** Where it last flew freely, and the metres that it must fly without contact before that place is updated. */
    freeAt: triple(),
    freeAttitude: quaternion(),
    toClear: number(0),
    /** Where it last made progress, and the seconds for which it has been trying to move since. */
    heldAt: triple(),
    heldFor: number(0),
    /** Whether `assist` is now the opposite of what the level gave it. */
    switched: unlistedAtDefault(toggle(false)),
  },
});

/** Loses `fragility` points for each m/s over `safeSpeed` that a ship hits something at. With none left, the level is lost. */
export const hull = defineComponent({
  needs: ['ship'],
  fields: { strength: number(100, { above: 0 }), safeSpeed: number(9, { min: 0 }), fragility: number(1.5, { min: 0 }) },
  /** `recent` is the damage of the current crash, and `shaken` the seconds for which further hits are part of it. */
  state: { damage: number(0), recent: number(0), shaken: number(0) },
});

export const SHIP_ACTIONS = {
  assist: { bit: 11, label: 'Flight assist', keys: ['KeyV'], pad: ['PadY'] },
  'roll-left': { bit: 12, label: 'Roll left', keys: ['KeyQ'], pad: ['PadLB'], sustained: true },
  'roll-right': { bit: 13, label: 'Roll right', keys: ['KeyE'], pad: ['PadRB'], sustained: true },
  // The same layout as W A S D, for the other hand.
  'pitch-up': { bit: 14, label: 'Nose up', keys: ['KeyY'], sustained: true },
  'pitch-down': { bit: 15, label: 'Nose down', keys: ['KeyH'], sustained: true },
  'yaw-left': { bit: 16, label: 'Nose left', keys: ['KeyG'], sustained: true },
  'yaw-right': { bit: 17, label: 'Nose right', keys: ['KeyJ'], sustained: true },
} satisfies Record<string, ActionDeclaration>;
