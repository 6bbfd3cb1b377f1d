
export const drawing: DrawingView = {
shapes: { belt, lift, shutter },
layers: [{ with: ['conveyor'], make: () => new BeltLayer() }],
};
