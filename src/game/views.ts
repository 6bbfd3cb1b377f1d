import roundup from '../../assets/chapters/roundup.webp';
import skyline from '../../assets/chapters/skyline.webp';
import watchhouse from '../../assets/chapters/watchhouse.webp';
import works from '../../assets/chapters/works.webp';
import yard from '../../assets/chapters/yard.webp';
import { defineView } from '../app/view';
import './menus.css';
import { sound } from './sound';

const story = defineView({
  ...sound,
  pictures: { works, yard, roundup, watchhouse, skyline },
  mapPictures: async () => (await import(/* webpackChunkName: "map" */ './trial-pictures')).default,
  cutsceneBefore: async (id) => (await import(/* webpackChunkName: "scenes" */ './cutscenes')).cutsceneBefore(id),
  ending: {
    line: 'Surplus to requirements, and gone by sunrise.',
    total: 'Belt to sunrise',
    credits: {
      Starring: 'A bit of pine',
      'Built on': 'Babylon.js, Havok, bitECS, Preact, Valibot, Earcut, idb-keyval, jsonc-parser, encoding.js and leven',
      'Lettered in': 'Fredoka',
    },
  },
  showroom: async (exhibits) =>
    (await import(/* webpackChunkName: "picked" */ '../levels/showroom')).showroom(exhibits),
});

export default [story];
