import { makeApi } from './api';
import { App } from './app';

const canvas = document.querySelector<HTMLCanvasElement>('canvas#game');
const root = document.getElementById('ui');
if (!canvas || !root) throw new Error('The page needs a canvas#game and a #ui.');

window.offcut = makeApi(new App(canvas, root).load());
