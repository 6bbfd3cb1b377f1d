import { PALETTE, type StockMaterial } from '../../components/core/materials';
import type { Finish } from '../textures';

/** What needs a material of its own on the GPU. Colour is in the vertices, so any number of tints share one. */
export type Surface = Finish | 'matte' | 'lettering' | ImageSurface;
/** That of a view's material, by its name. */
export type ImageSurface = `image ${string}`;

export interface Look {
  surface: Surface;
  color: string;
  /** Light given off, as a multiple of the colour. */
  glow?: number;
  /** The side of one tile of an image. A finish has its own. */
  metres?: number;
}

export const LOOKS: Record<StockMaterial, Look> = {
  concrete: { surface: 'concrete', color: '#c4c0b6' },
  plaster: { surface: 'plaster', color: '#ecdfc8' },
  brick: { surface: 'brick', color: '#c47a58' },
  paint: { surface: 'paint', color: PALETTE.machine },
  steel: { surface: 'steel', color: '#bcc3cc' },
  tread: { surface: 'tread', color: '#99a1a8' },
  magnetic: { surface: 'magnetic', color: '#ffffff' },
  hazard: { surface: 'hazard', color: '#ffffff' },
  wood: { surface: 'planks', color: '#dca667' },
  timber: { surface: 'timber', color: '#f2c283' },
  card: { surface: 'card', color: '#cfa06a' },
  rubber: { surface: 'rubber', color: '#3c4148' },
  bouncy: { surface: 'paint', color: PALETTE.springy },
  turf: { surface: 'turf', color: '#8dbb62' },
  matte: { surface: 'matte', color: PALETTE.cream },
  glow: { surface: 'matte', color: '#ff7a1c', glow: 2.1 },
  marking: { surface: 'matte', color: PALETTE.wayOn, glow: 0.45 },
};
