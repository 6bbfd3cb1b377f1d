import { getVector } from '../../src/ecs/field';
import { cutsceneBefore } from '../../src/game/cutscenes';
import { SCENES } from '../../src/levels/scenes';
import { BEATS, layoutAt } from '../../src/levels/scenes/script';
import { distance, fromTriple } from '../../src/math/vector';
import { startSession } from '../support/session';
import { checkLevel } from '../support/stock';

describe.each(Object.keys(SCENES))('the scene before %s', (id) => {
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
