import { vector } from '../../../src/math/vector';
import { drone } from '../../../src/views/drone';
import { echoes } from '../../../src/views/echoes';
import { hudOf } from '../../support/hud';
import { machine, parked } from '../../support/machines';
import { Picture } from '../../support/picture';
import { start } from '../../support/start';
import { FLOOR, FORWARD, levelOf, type Trial } from '../../support/trial';

function withEcho(prefab: string): Trial {
  const trial = start(levelOf([FLOOR, machine(prefab, 'player', [0, 0, 0])], { echoes: 3 }));
  return trial.play({ ticks: 100, move: FORWARD }).play({ ticks: 1, hold: ['echo'] });
}

test.each(['cube', 'gunner', 'drone', 'ship'])("a %s's echo is drawn where it is, under its number", async (prefab) => {
  const picture = (await Picture.of(withEcho(prefab))).play(60).draw();
  const { world } = picture.trial;
  const z = world.columns.position.z[world.having('player')[1]];
  const middle = (name: RegExp): number => picture.span(name, 'z').reduce((a, b) => a + b) / 2;
  expect(z).toBeGreaterThan(3);
  expect(Math.abs(middle(/driver 1$/) - z)).toBeLessThan(0.4);
  expect(middle(/echo badge 1/)).toBeCloseTo(z, 0);
});

test('an echo that the player is looking out of is left out', async () => {
  const picture = await Picture.of(withEcho('gunner'));
  const viewpoint = { position: vector(0, 1.6, 0), yaw: 0, pitch: 0 };
  picture.play(8).draw({ viewpoint, eyesOf: picture.trial.game.player });
  expect(picture.meshes(/driver 1|echo badge/)).toEqual([]);
});

test('the HUD shows what is left of each echo and the free places, in a level with echoes', () => {
  expect(hudOf(withEcho('cube').idle(25).game, [echoes]).values).toEqual([{ left: [0.75], free: 2 }]);
  expect(hudOf(start([FLOOR]).game, [echoes]).values).toEqual([]);
});

test("an echo's rotors are heard from where it is, and a parked drone's not at all", () => {
  const pointsOf = ({ world }: Trial) => drone.loops(world, vector(0, 0, 0)).map(({ point }) => point !== undefined);
  expect(pointsOf(withEcho('drone'))).toEqual([false, true]);
  expect(pointsOf(start([FLOOR, parked('drone', 'empty', [0, 0, 0])]))).toEqual([]);
});
