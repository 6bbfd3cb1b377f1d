import { LISTING } from '../../src/game/listing';
import views from '../../src/game/views';
import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { STORY } from '../support/stock';
import { followRoute } from '../support/story';
import { listingOf } from '../trials/sources';

/** Their own files check this along with more, and a route takes seconds. */
const CHECKED_APART = ['roundup', 'skyline'];

test.each(STORY.filter(({ id }) => !CHECKED_APART.includes(id)))(
  'the route wins $id, though not as fast as can be',
  async (chapter) => {
    const trial = start((await chapter.load()).default);
    followRoute(trial);
    expect([trial.world.outcome, trial.world.tick > chapter.bestTicks]).toEqual(['won', true]);
  },
);

test("each chapter is listed with its checksum and its fastest run's time: if not, run `npm run listing`", async () => {
  expect(LISTING.story).toEqual(await listingOf(await sharedHavok(), 'story'));
}, 120_000);

test.each(STORY)('the title screen has a picture of $id', ({ id }) => {
  expect(views[0].pictures).toHaveProperty(id);
});
