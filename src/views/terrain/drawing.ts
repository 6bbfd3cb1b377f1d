
export const drawing: DrawingView = {
parts: { terrain: (world, id) => terrainParts((world.geometryOf(id)?.source as Ground).land) },
};
