import { definePrefab } from './core/define';

/** A machine on a spring that boxes with any player who comes near. */
export const sparringMachine = definePrefab({
  size: [1, 1.9, 1],
  sparring: {},
  collider: { shape: 'cylinder' },
  renderable: { shape: 'sparring', material: 'paint' },
});
