export { EntityMeshes } from './entity-meshes';
export { PlainScene } from './plain-scene';
