import { cutsceneBefore } from '../../src/game/cutscenes';
import { SCENES } from '../../src/levels/scenes';
import { WalkerAnimator } from '../../src/views/walker/animator';
import { idle, startSession } from '../support/session';
import { checkLevel } from '../support/stock';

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
