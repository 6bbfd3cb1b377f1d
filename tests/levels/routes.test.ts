import { checksumOf } from '../../src/formats/checksum';
import views from '../../src/game/views';
import { start } from '../support/start';
import { STORY } from '../support/stock';
import { followRoute } from '../support/story';

/** Their own files check this along with more, and a route takes seconds. */
const CHECKED_APART = ['roundup', 'skyline'];

test.each(STORY.filter(({ id }) => !CHECKED_APART.includes(id)))(
  'the route wins $id in the time that its medals derive from',
  async (chapter) => {
    const trial = start((await chapter.load()).default);
    const { world } = trial;
    followRoute(trial);
    expect([world.outcome, world.tick]).toEqual(['won', chapter.routeTicks]);
  },
);

test.each(STORY)('$id has the checksum that its records are kept under', async ({ load, checksum }) => {
  expect(checksumOf((await load()).default)).toBe(checksum);
});

test.each(STORY)('the title screen has a picture of $id', ({ id }) => {
  expect(views[0].pictures).toHaveProperty(id);
});
