import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import './tabs.css';

/** One page at a time, under a row of their names. */
export function Tabs({ label, pages }: { label: string; pages: Readonly<Record<string, ComponentChildren>> }): VNode {
  const id = useId();
  const names = Object.keys(pages);
  const [open, setOpen] = useState(0);
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label}>
        {names.map((name, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            aria-controls={id}
            onClick={() => setOpen(index)}
          >
            {name}
          </button>
        ))}
      </div>
      <div key={open} id={id} class="tab-page" role="tabpanel" aria-labelledby={`${id}-${open}`}>
        {pages[names[open]]}
      </div>
    </>
  );
}
