import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button';

/** A small button that opens the browser's file chooser. */
export function FileButton({ label, onFiles }: { label: string; onFiles: (files: File[]) => void }): VNode {
  const input = useRef<HTMLInputElement>(null);

  function take(chooser: HTMLInputElement): void {
    const files = [...(chooser.files ?? [])];
    // Otherwise choosing the same file again would be no change.
    chooser.value = '';
    if (files.length > 0) onFiles(files);
  }

  return (
    <>
      <Button label={label} small onPress={() => input.current?.click()} />
      <input ref={input} type="file" multiple hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
