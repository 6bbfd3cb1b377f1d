import type { VNode } from 'preact';
import './keys.css';

/** A row of key caps. */
export function Keys({ caps }: { caps: readonly string[] | undefined }): VNode {
  return (
    <span class="keys">
      {caps?.map((cap, index) => (
        <kbd key={index}>{cap}</kbd>
      ))}
    </span>
  );
}
