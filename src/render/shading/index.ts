import type { Preset } from '../presets';
import { gouraudShading } from './gouraud';
import type { Shading } from './shading';

export type { Shading };

/** Babylon's materials are a large download, so each is fetched only for the preset that uses it. */
export async function loadShading({ shading }: Preset): Promise<Shading> {
  if (shading === 'gouraud') return gouraudShading;
  return shading === 'pbr' ? (await import('./pbr')).pbrShading : (await import('./phong')).phongShading;
}
