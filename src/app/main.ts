import { makeApi } from './api';
import { App } from './app';
import { keepOffline } from './offline/register';

const canvas = document.querySelector<HTMLCanvasElement>('canvas#game');
const root = document.getElementById('ui');
if (!canvas || !root) throw new Error('The page needs a canvas#game and a #ui.');

window.offcut = makeApi(new App(canvas, root).load());
// Only once the game is up, so that the other chapters do not hold up the first. The page shows why if it never is.
window.offcut.ready.then(keepOffline, () => undefined);
