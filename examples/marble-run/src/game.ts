import { defineGame } from 'offcut';
import clockwork from './courses/clockwork';
import crosswind from './courses/crosswind';
import firstRoll from './courses/first-roll';
import tippingPoint from './courses/tipping-point';
import { gems } from './gems';
import { marbles } from './marble';
import { track } from './track';

export default defineGame({
  id: 'offcut-marble-run',
  title: 'Marble Run',
  tagline: 'Four courses in the clouds. Mind the edge.',
  color: '#ff6b9a',
  levels: { 'first-roll': firstRoll, 'tipping-point': tippingPoint, crosswind, clockwork },
  mechanics: [marbles, gems, track],
  views: () => import('./views'),
});
