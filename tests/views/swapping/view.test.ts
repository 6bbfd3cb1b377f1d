import { Director } from '../../../src/camera/director';
import { Poses } from '../../../src/camera/poses';
import { distance } from '../../../src/math/vector';
import { STOCK_VIEWS } from '../../../src/views';
import { hudOf } from '../../support/hud';
import { machine, parked, swap } from '../../support/machines';
import { Picture } from '../../support/picture';
import { start } from '../../support/start';
import { FLOOR } from '../../support/trial';

const LEVEL = [FLOOR, machine('cube', 'first', [0, 0, 0]), parked('gunner', 'next', [2.5, 0, 0])];

test('the machine in reach is marked and named, and none that is further off', async () => {
  const picture = (await Picture.of(start(LEVEL))).play(2).draw();
  const { game } = picture.trial;
  expect(picture.span(/swap mark/, 'x')[0]).toBeCloseTo(2.25, 1);
  expect(hudOf(game, STOCK_VIEWS).offers).toEqual([{ control: 'swap', label: 'Swap into the gunner' }]);
  picture.play(40, { move: [1, 0] }).draw();
  expect([picture.meshes(/swap mark/), hudOf(game, STOCK_VIEWS).offers]).toEqual([[], []]);
});

test('the offcut is in one place at a time as it hops', async () => {
  const picture = await Picture.of(start(LEVEL));
  const shown = (): boolean[] =>
    [/^eye/, /hopping offcut/, /gunner,head/].map((name) => picture.draw().meshes(name).length > 0);
  expect(shown()).toEqual([true, false, false]);
  picture.play(10, { hold: ['swap'] });
  expect(shown()).toEqual([false, true, false]);
  picture.play(15);
  expect(shown()).toEqual([false, false, true]);
});

test('the camera travels to the new machine, and looks out of it only once it is there', () => {
  const trial = start(LEVEL).idle(2);
  const director = new Director(trial.game, new Poses(trial.world), STOCK_VIEWS);
  const lens = { ...trial.world.environment.camera, aspect: 1 };
  const shoot = () => director.shoot({ yaw: 0, pitch: 0 }, lens, 1 / 60).viewpoint.position;
  const path = [shoot()];
  swap(trial);
  director.cut();
  director.travel();
  expect(director.eyesOf).toBeUndefined();
  while (path.length < 40) path.push(shoot());
  const steps = path.slice(1).map((at, i) => distance(at, path[i]));
  expect(Math.max(...steps)).toBeLessThan(distance(path[0], path[39]) / 10);
  expect([director.eyesOf, path[39].x]).toEqual([trial.game.player, 2.5]);
});
