import { createWorld, defineComponent, defineGame, defineMechanic, field, math, steeringOf } from '../../src';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { rulesWith } from '../../src/mechanics/stock';
import { playUntilOver } from '../../src/sim/pilot';
import { sharedHavok } from '../support/havok';
import { checkLevel, newGame } from '../support/stock';
import { block, cube, FLOOR } from '../support/trial';

const own = defineComponent({ fields: { power: field.number(1) } });

function machine(prefab, steer) {
  const run = (ids, columns, dt, world) => {
    for (const id of ids) steer(id, math.scale(steeringOf(columns.player, id), columns.own.power[id]), dt, world);
  };
  return defineMechanic({
    components: { own },
    prefabs: { mine: { ...prefab, player: {}, own: {} } },
    systems: [{ name: 'steering', with: ['own', 'player'], after: 'control', run }],
  });
}

const setSpeed = (id, { x, z }, _dt, { columns: { velocity } }) => void ([velocity.x[id], velocity.z[id]] = [x, z]);
const MACHINES = {
  pushed: machine({ extends: 'ball' }, (id, push, dt, world) => world.impulse(id, math.scale(push, 10 * dt))),
  driven: machine({ extends: 'ball' }, setSpeed),
  bodiless: machine({ renderable: {} }, setSpeed),
};

/** A path 3 m wide with two corners, and nothing beside it. */
const zigzag = (power) => ({
  format: 1,
  name: 'Zigzag',
  entities: [
    ...[block([0, -0.5, 6], [3, 1, 15]), block([6, -0.5, 12], [9, 1, 3]), block([12, -0.5, 18], [3, 1, 15])],
    { prefab: 'mine', position: [0, 0.5, 0], own: { power } },
    { prefab: 'goal', position: [12, 1, 24] },
  ],
  route: [
    {
      steps: [
        [0, 12],
        [12, 12],
        [12, 24],
      ].map(([x, z]) => ({ do: 'go', to: [x, 0.5, z] })),
    },
  ],
});

test.each([
  ['pushed', 8],
  ['pushed', 30],
  ['driven', 4],
  ['driven', 12],
  ['bodiless', 8],
])('the autopilot takes a %s machine of power %d along a narrow path', async (kind, power) => {
  const rules = rulesWith([MACHINES[kind]]);
  const level = checkLevel(zigzag(power), 'zigzag', rules);
  for (const sloppySeed of power > 8 ? [undefined] : [undefined, 1]) {
    const game = newGame(await sharedHavok(), level, 1, undefined, rules);
    playUntilOver(game, new Autopilot(level.route!, sloppySeed), 1200, (intent) => game.step(intent));
    expect([game.world.outcome, game.restarts]).toEqual(['won', 0]);
    game.dispose();
  }
});

/** Follows the steps with a ball that steering pushes, and gives its last state. */
async function rollThrough(entities, steps, player = { prefab: 'mine', own: { power: 12 } }) {
  const start = { ...player, name: 'player', position: [0, 0.5, 0] };
  const level = { format: 1, name: 'Ball', entities: [...entities, start], route: [{ steps }] };
  const world = await createWorld(level, { mechanics: [MACHINES.pushed] });
  world.runRoute();
  const { position, components } = world.entity('player');
  world.dispose();
  return { position, speed: components.velocity[2], yaw: components.player.yaw };
}

const RUNWAY = block([0, -0.5, 0], [8, 1, 80]);

test.each([
  [undefined, 6],
  [{ prefab: 'cube' }, 3],
])('go takes %j through its point at a speed of %d', async (player, speed) => {
  const end = await rollThrough([RUNWAY], [{ do: 'go', to: [0, 0.5, 20], speed }], player);
  expect(end.position[2]).toBeCloseTo(19.5, 0);
  expect(end.speed).toBeCloseTo(speed, 0);
});

test('the view stays ahead while a ball brakes', async () => {
  const steps = [
    { do: 'go', to: [0, 0.5, 20], speed: 10 },
    { do: 'go', to: [0, 0.5, 30] },
  ];
  expect((await rollThrough([RUNWAY], steps)).yaw).toBeCloseTo(0, 0);
});

test.each([
  ['a slope', { ...RUNWAY, pitch: 6 }, 0],
  ['a ferry', { prefab: 'lift', position: [0, -0.25, 0], lift: { travel: [0, 0, 8], period: 12 } }, 8],
])('a ball that waits keeps its place on %s', async (_name, ground, z) => {
  const timer = { prefab: 'delay', position: [9, 0, 0], delay: { seconds: 6, sets: 'late' } };
  const { position } = await rollThrough([ground, timer], [{ do: 'wait', until: 'late' }]);
  expect(Math.abs(position[2] - z)).toBeLessThan(0.4);
});

test('a route holds actions, and takes steps of its own with their defaults', async () => {
  const shouting = defineMechanic({
    actions: { shout: { label: 'Shout' } },
    systems: [
      {
        name: 'shouting',
        with: ['player'],
        run: ([id], _c, _dt, world) => world.held(id, 'shout') && world.emit({ type: 'shout' }),
      },
    ],
    route: {
      steps: {
        shout: {
          fields: { ticks: field.number(3) },
          *run(_senses, { ticks }) {
            for (let tick = 0; tick < ticks; tick++) yield { hold: ['shout'] };
          },
        },
      },
    },
  });
  const shouts = async (...steps) => {
    const level = { format: 1, name: 'Shout', entities: [FLOOR, cube()], route: [{ steps }] };
    const world = await createWorld(
      defineGame({ id: 'shout', title: 'Shout', levels: { level }, mechanics: [shouting] }),
    );
    world.runRoute();
    world.dispose();
    return [world.events.filter(({ type }) => type === 'shout').length, world.tick];
  };
  expect(await shouts({ do: 'shout' }, { do: 'shout', ticks: 4 })).toEqual([7, 7]);
  const [count, ticks] = await shouts({ do: 'go', to: [0, 0.5, 5], hold: ['shout'] });
  expect([count, count > 30]).toEqual([ticks, true]);
  await expect(shouts({ do: 'go', to: [0, 0, 0], hold: ['shot'] })).rejects.toThrow('did you mean "shout"');
});

test.each([
  [{ prefab: 'crat', position: [0, 1, 0] }, 'placement.prefab names an unknown prefab, "crat"; did you mean "crate"?'],
  [
    { prefab: 'crate', position: [0, 1, 0], body: { mas: 1 } },
    'placement.body.mas is not a known field; did you mean "mass"?',
  ],
  [{ prefab: 'crate', position: [0, NaN, 0] }, 'placement.position[1] must be'],
  [{ prefab: 'crate', position: { x: 0, y: 1, z: 0 } }, 'placement.position must be'],
  [{ prefab: 'block', position: [0, 1, 0], size: [1, -1, 1] }, 'placement.size[1] must be'],
  [{ prefab: 'block' }, 'placement.position is missing'],
])('spawn refuses %j, in a system and between ticks, and makes nothing', async (placement, fault) => {
  const run = (_ids, _columns, _dt, world) => world.tick === 3 && world.spawn(placement);
  const mechanics = [defineMechanic({ systems: [{ name: 'spawning', with: [], run }] })];
  const world = await createWorld({ format: 1, name: 'Spawn', entities: [FLOOR] }, { mechanics });
  expect(() => world.state.spawn(placement)).toThrow(fault);
  expect(() => world.step(5)).toThrow(`System "spawning" failed at tick 3: spawn: ${fault}`);
  expect(world.report().entities).toHaveLength(1);
  world.dispose();
});

describe('components that come and go in play', () => {
  const heightAfter = async (thing, change) => {
    const entities = [
      FLOOR,
      { position: [0, 5, 0], name: 'it', ...thing },
      { prefab: 'crate', name: 'above', position: [9, 9, 0] },
    ];
    const world = await createWorld({ format: 1, name: 'Hang', entities });
    world.step(5);
    change(world.state, world.entity('it').id);
    world.step(180);
    world.dispose();
    return ['it', 'above'].map((name) => Math.round(world.entity(name).position[1] * 2) / 2);
  };
  const welded = { prefab: 'crate', joint: { type: 'fixed' } };
  const shelf = { position: [9, 5, 0], size: [4, 1, 4] };

  test.each([
    ['a joint', welded, (world, id) => world.detach(id, 'joint'), [0.5, 0.5]],
    ['a joint, for another', welded, (world, id) => world.attach(id, 'joint', { type: 'rope', length: 2 }), [3, 0.5]],
    ['a collider', { prefab: 'block', ...shelf }, (world, id) => world.detach(id, 'collider'), [5, 0.5]],
    ['a new collider', { prefab: 'decor', ...shelf }, (world, id) => world.attach(id, 'collider'), [5, 6]],
    ['a body, with its joint', { ...welded, ...shelf }, (world, id) => world.detach(id, 'body'), [5, 6]],
  ])('Havok follows %s', async (_what, thing, change, heights) => {
    expect(await heightAfter(thing, change)).toEqual(heights);
  });
});

test.each([
  [{ keys: ['space'] }, 'actions.dash.keys has "space", which is no key that a game can use; did you mean "Space"?'],
  [{ keys: ['f'] }, 'did you mean "KeyF"?'],
  [{ keys: ['Tab'] }, 'use a code such as KeyF'],
  [{ pad: ['padA'] }, 'did you mean "PadA"?'],
])('an action with %j is refused', (codes, fault) => {
  expect(() => rulesWith([{ actions: { dash: { label: 'Dash', ...codes } } }])).toThrow(fault);
});
