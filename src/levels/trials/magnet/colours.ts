import { PALETTE } from '../../../components/core/materials';
import { made } from '../../kit/boxes';

export const BRICK = made('brick', '#b5654a');
export const SOOT = made('brick', '#54383a');
/** Darker and cooler than what is played on, so that the yard stays behind it. */
export const YARD_BRICK = made('brick', '#74485a');
export const COPING = made('concrete', '#d9c7ae');
export const RUST = made('paint', '#8a4c38', 0.06);
export const DARK_RUST = made('paint', '#56363a', 0.06);
export const FRAME = made('paint', '#2f6a5a', 0.06);
export const SLEEPER = made('wood', '#c98c4c');
export const MOLTEN = made('glow', '#a03c00', 0);
export const WHITE_HOT = made('glow', '#b4700a', 0);
export const LAMPLIGHT = made('glow', '#ffe2a8', 0.05);
export const WAY_ON = made('marking', PALETTE.wayOn);
/** It guides what is pushed along it, and so is slippery. */
export const RAIL = { ...made('steel', undefined, 0.03), collider: { friction: 0.02 } };
export const PAVING = '#8e8a94';
export const SAND = '#85705f';
