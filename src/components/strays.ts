import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { choice, meaning, number, serial, text, toggle, triple, unlistedAtDefault } from '../ecs/field';

/** Moves straight ahead until it is caught, at a random speed from `slowest` to `fastest` m/s unless it has a velocity. */
export const stray = defineComponent({
  needs: ['velocity'],
  conflicts: ['body', 'player'],
  traits: ['crowd'],
  fields: { slowest: number(0.8, { min: 0, max: 100 }), fastest: number(2.2, { min: 0, max: 100 }) },
  state: {
    started: toggle(false),
    caught: toggle(false),
    /** Whether it counts toward its field's limit, which one placed by hand does not. */
    spawned: toggle(false),
    /** The serial number of the spawner or the floor that bounds it, or 0. */
    field: serial(),
    /** Whether it follows the ground. One that started over none keeps its height. */
    grounded: toggle(false),
    /** Metres that the ground under it rises for each metre along X and Z. */
    slopeX: number(0),
    slopeZ: number(0),
    /** As seen from above. */
    speed: number(0),
    /** Half the size of its axis-aligned bounding box. */
    halfX: number(0),
    halfZ: number(0),
    /** Metres along its line that are known to be on the ground, free of scenery and inside its field. */
    ahead: number(0),
    behind: number(0),
    /** Rises each time it has to reverse, and falls as it moves. */
    frustration: number(0),
  },
  report: ({ caught }, id) => ({ caught: caught[id] === 1 }),
});

/**
 * A stray that runs from any player within `range` metres, at up to `speed` m/s, and then walks back to where it began.
 * It presses plates with its `mass`, and volumes notice it as one of the `bodies`.
 */
export const shy = defineComponent({
  needs: ['stray'],
  traits: ['weighs'],
  fields: {
    range: number(7, { above: 0, max: 100 }),
    speed: number(10, { min: 0, max: 100 }),
    mass: number(10, { above: 0 }),
  },
  /** `home` is where it began, once it is `settled`. */
  state: { mood: choice(['calm', 'wary', 'bolting', 'cornered'], 'calm'), settled: toggle(false), home: triple() },
  report: ({ mood }, id) => ({ mood: mood[id] }),
});

/**
 * A field, `size` wide and deep. `initial` strays are on its ground at the start, and one more appears every
 * `period` seconds until `limit` have. Once all of those are caught, it sets the flag `sets`.
 */
export const spawner = defineComponent({
  fields: {
    period: number(1, { above: 0 }),
    limit: number(20, { min: 0, whole: true }),
    initial: number(0, { min: 0, whole: true }),
    prefab: meaning('prefab', text('stray')),
    sets: text(),
    when: condition(),
    /** The share of its width and depth, about its centre, in which they appear. */
    spread: unlistedAtDefault(number(1, { min: 0, max: 1 })),
  },
  /** Once `surveyed`, `grounded` is whether it has a floor. With none, its strays keep to the plane through its position. */
  state: { waited: number(0), appeared: serial(), caught: serial(), surveyed: toggle(false), grounded: toggle(false) },
  spawns: () => ({ stray: {} }),
  spawnCount: ({ limit }) => limit,
});

/** Keeps a player's score. A catch within `window` seconds of the last adds to the streak, and scores as much. */
export const tally = defineComponent({
  needs: ['player'],
  fields: { window: number(4, { min: 0 }) },
  /** `left` is the seconds until the streak ends. */
  state: { caught: serial(), score: serial(), streak: serial(), best: serial(), left: number(0) },
  kept: ['caught', 'score', 'best'],
  report: ({ score }, id) => ({ score: score[id] }),
});
