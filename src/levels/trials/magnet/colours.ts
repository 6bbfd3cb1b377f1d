import { made } from '../../kit/boxes';

export const BRICK = made('brick', '#b5654a');
export const SOOT = made('brick', '#54383a');
export const COPING = made('concrete', '#d9c7ae');
export const RUST = made('paint', '#a85a30', 0.06);
export const DARK_RUST = made('paint', '#6b3c2c', 0.06);
export const FRAME = made('paint', '#2f6a5a', 0.06);
export const SLEEPER = made('wood', '#c98c4c');
export const MOLTEN = made('glow', '#f04a08', 0);
export const WHITE_HOT = made('glow', '#ff9a20', 0);
export const LAMPLIGHT = made('glow', '#ffe2a8', 0.05);
export const PAVING = '#9a9096';
