import { defineView } from '../app/view';
import './chapter-pictures.css';
import { sound } from './sound';

const story = defineView({
  ...sound,
  tagline: 'Surplus to requirements. Leaving anyway.',
  cutsceneBefore: async (id) => (await import(/* webpackChunkName: "scenes" */ './cutscenes')).cutsceneBefore(id),
  ending: {
    line: 'Surplus to requirements, and gone by sunrise.',
    total: 'Belt to sunrise',
    starring: 'A bit of pine',
  },
  showroom: async (exhibits) =>
    (await import(/* webpackChunkName: "picked" */ '../levels/showroom')).showroom(exhibits),
});

export default [story];
