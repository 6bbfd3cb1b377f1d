/** In metres a second squared. */
export const GRAVITY = 9.81;
