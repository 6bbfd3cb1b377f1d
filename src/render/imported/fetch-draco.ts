/** For a page's `Reading`. The decoder is a module of its own, which a build leaves out if no model needs it. */
export async function fetchDraco(): Promise<object> {
  return (await import('./draco-decoder')).loadDraco();
}
