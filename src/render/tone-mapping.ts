import { ImageProcessingConfiguration } from '@babylonjs/core/Materials/imageProcessingConfiguration';
import type { Scene } from '@babylonjs/core/scene';

export function useToneMapping({ imageProcessingConfiguration: look }: Scene): void {
  look.toneMappingEnabled = true;
  // It keeps paint its own colour, where ACES would grey it.
  look.toneMappingType = ImageProcessingConfiguration.TONEMAPPING_KHR_PBR_NEUTRAL;
}
