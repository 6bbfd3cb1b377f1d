import { ScreenView } from '../../src/app/display/screen-view';
import { TickClock } from '../../src/app/session/clock';
import { getVector } from '../../src/ecs/field';
import { distance, type Vector } from '../../src/math/vector';
import { startSession } from '../support/session';
import { STOCK_RULES } from '../support/stock';
import { FLOOR } from '../support/trial';
import { FakePage } from './fake-page';

const LENS = { fov: 58, aspect: 2, near: 0.1, far: 600 };
const START = { x: 0, y: 2, z: 0 };

/** What the hands do at the start of each half second, which is a whole number of frames at every rate. */
const MOVES: readonly ((page: FakePage) => void)[] = [
  (page): void => void page.down('KeyW'),
  (page): void => page.tap('Space'),
  (page): void => [30, 30, 30, 30].forEach((pixels) => page.move(pixels)),
  (page): void => void page.down('KeyD'),
  (page): void => ['KeyW', 'KeyD'].forEach((code) => page.up(code)),
];

/** Runs frames as the page does: the devices, then whole ticks, then the camera, which may turn the view. */
async function endAt(prefab: string, rate: number): Promise<Vector> {
  const session = startSession([FLOOR, { prefab, name: 'player', position: [START.x, START.y, START.z] }]);
  const [page, clock] = [new FakePage(), new TickClock()];
  const view = new ScreenView(page.controls);
  view.cut(session);
  await page.controls.lock();
  for (const move of MOVES) {
    move(page);
    for (let frame = 0; frame < rate / 2; frame++) {
      page.controls.advance(1 / rate);
      for (let ticks = clock.advance(1 / rate); ticks > 0; ticks--) session.step(page.controls.sample());
      session.poses.alpha = clock.alpha;
      view.update(session, 'player', LENS, 1 / rate, false);
    }
  }
  return getVector(session.game.world.columns.position, session.game.player!);
}

test.each(STOCK_RULES.machines.map(({ name }) => name))(
  'the same keys and mouse take the %s to one place at 30 to 240 frames a second',
  async (machine) => {
    const usual = await endAt(machine, 60);
    expect(distance(usual, START)).toBeGreaterThan(4);
    for (const rate of [30, 144, 240]) expect(distance(await endAt(machine, rate), usual)).toBe(0);
  },
);
