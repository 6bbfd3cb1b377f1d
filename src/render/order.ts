/**
 * What is drawn before what, kept in each mesh's `alphaIndex`. Solid things go roughly from near to far, so that hidden
 * pixels are never shaded; blended things follow in their own order.
 */
export const ORDER = {
  props: 0,
  /** Scenery in the camera's zone: its furniture, then its floor and walls. */
  furniture: 1,
  shell: 2,
  /** Added for scenery in any other zone. */
  elsewhere: 2,
  sky: 5,
  /** What is blended onto a surface goes under its blob shadows, and what lies above one goes over them. */
  underBlobs: 5.5,
  blobs: 6,
  overBlobs: 6.5,
  haze: 7,
  transparent: 8,
  nightVision: 10,
  rewind: 11,
} as const;
