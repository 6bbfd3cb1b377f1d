import type { Quality } from '../../formats/settings';

export interface MirrorDetail {
  /** A reflection's most pixels, and its samples for each. */
  width: number;
  height: number;
  samples: number;
  /** In place of the preset's own, inside a reflection. */
  smallest: number;
  /** Metres between samples of the water's depth. */
  cell: number;
  /** Renders one reflection a frame at most, and reuses a costly or small one while the view changes slowly. */
  reuses: boolean;
}

export const MIRROR_DETAIL: Record<Quality, MirrorDetail> = {
  high: { width: 1024, height: 640, samples: 4, smallest: 0.002, cell: 0.3, reuses: false },
  medium: { width: 768, height: 448, samples: 1, smallest: 0.003, cell: 0.4, reuses: false },
  basic: { width: 320, height: 192, samples: 1, smallest: 0.034, cell: 0.9, reuses: true },
};
