import { defineGame } from 'offcut';
import { coins } from './coins';
import delivery from './level';
import toll from './toll';

export default defineGame({
  // This names the players' saved progress, so keep it once you have published.
  id: 'my-game',
  title: 'Errands',
  tagline: 'A small box with things to do.',
  levels: { delivery, toll },
  mechanics: [coins],
  views: () => import('./views'),
});
