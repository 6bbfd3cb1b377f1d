import { defineGame } from 'offcut';
import { midnight, pond, square } from './levels';
import { snowballing } from './mechanic';

export default defineGame({
  id: 'offcut-snow-day',
  title: 'Snow Day',
  tagline: 'The sweepers have come for the snow. Let them have it.',
  levels: { pond, square, midnight },
  mechanics: [snowballing],
  views: () => import('./views'),
});
