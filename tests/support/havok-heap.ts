import type { Havok } from '../../src/physics/havok';

/**
 * The bytes that Havok is using. Its memory never shrinks and grows in large steps, so this fills it with blocks to see
 * how much was free. It uses nothing outside itself, so it can be sent to a page.
 */
export function havokHeapOf(havok: Havok): number {
  const size = 4096;
  const end = havok.HEAPU8.length - 64 * size;
  const blocks = [havok._malloc(size)];
  while (blocks[blocks.length - 1] < end) blocks.push(havok._malloc(size));
  for (const block of blocks) havok._free(block);
  // The allocator spends 8 bytes on each block.
  return end - (blocks.length - 1) * (size + 8);
}
