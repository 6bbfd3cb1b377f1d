
export const drawing: DrawingView = {
shapes: { ladder },
};
