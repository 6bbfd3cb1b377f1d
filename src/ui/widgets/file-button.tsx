import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button';

/** A small button that opens the browser's file chooser. */
export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }): VNode {
  const input = useRef<HTMLInputElement>(null);

  function take(chooser: HTMLInputElement): void {
    const file = chooser.files?.item(0);
    // Otherwise choosing the same file again would be no change.
    chooser.value = '';
    if (file) onFile(file);
  }

  return (
    <>
      <Button label={label} small onPress={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
