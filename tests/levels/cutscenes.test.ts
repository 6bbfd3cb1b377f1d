import { getVector } from '../../src/ecs/field';
import { cutsceneBefore } from '../../src/game/cutscenes';
import { SCENES } from '../../src/levels/scenes';
import { BEATS, layoutAt } from '../../src/levels/scenes/script';
import { add, distance, fromTriple } from '../../src/math/vector';
import { WalkerAnimator } from '../../src/views/walker/animator';
import { idle, startSession } from '../support/session';
import { checkLevel, STORY } from '../support/stock';

describe.each(STORY.slice(1).map(({ id }) => id))('the scene before %s', (id) => {
  const scene = SCENES[id] as NonNullable<(typeof SCENES)[string]>;

  test('moves the cube without a jump from one seat to the next', () => {
    const at = (tick: number): ReturnType<typeof fromTriple> => layoutAt(scene, tick / 60).cube.position;
    for (let tick = 1; tick <= BEATS.end * 60; tick++) expect(distance(at(tick - 1), at(tick))).toBeLessThan(0.2);
    expect(distance(at(BEATS.arrived * 60), fromTriple(scene.old.seat))).toBeCloseTo(0);
    expect(distance(at(BEATS.seated * 60), fromTriple(scene.new.seat))).toBeCloseTo(0);
  });

  test('is a still picture under reduced motion, and ends after seven seconds', () => {
    const { world } = startSession(checkLevel(scene.stage, id)).game;
    const performance = cutsceneBefore(id).start(world, true);
    const places = new Set<string>();
    let ticks = 1;
    for (; !performance.tick(); ticks++)
      places.add(JSON.stringify(getVector(world.columns.position, world.having('player')[0])));
    expect([places.size, ticks, world.events]).toEqual([1, 420, []]);
  });
});

test('the walker is drawn at the height of the cube in it while it jumps for joy', () => {
  const scene = SCENES.yard as NonNullable<(typeof SCENES)[string]>;
  const session = startSession(checkLevel(scene.stage, 'yard'));
  const { world } = session.game;
  const [performance, [id]] = [cutsceneBefore('yard').start(world, false), world.having('walker')];
  const animator = new WalkerAnimator(world, id);
  let airborne = 0;
  for (let over = false; !over;) {
    idle(session, 1);
    over = performance.tick();
    animator.tick(world, id, 1 / 60);
    expect(Math.abs(animator.at(1).sunk)).toBeLessThan(0.05);
    airborne = Math.max(airborne, animator.at(1).airborne);
  }
  expect(airborne).toBe(1);
});

test('the drone comes down on a cube that sits still, and then leaves with it', () => {
  const scene = SCENES.roundup as NonNullable<(typeof SCENES)[string]>;
  const seat = fromTriple(scene.old.seat);
  for (let time = BEATS.arrived; time < BEATS.seated; time += 0.05) {
    const { cube, new: drone } = layoutAt(scene, time);
    expect(distance(cube.position, seat)).toBeCloseTo(0);
    // It is either clear of the cube or straight above it.
    const aside = Math.hypot(drone.x, drone.z);
    expect(aside > 0.8 || drone.y > 0.6 || aside < 0.01).toBe(true);
  }
  const { cube, new: drone } = layoutAt(scene, BEATS.end);
  expect(distance(cube.position, add(seat, drone))).toBeCloseTo(0);
  expect(distance(cube.position, seat)).toBeGreaterThan(2);
});
