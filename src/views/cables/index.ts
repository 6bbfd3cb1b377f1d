import { defineView } from '../../app/view';

export const cables = defineView({
  layers: [{ with: ['cable'], make: async ({ world }) => new (await import('./layer')).CableLayer(world) }],
});
