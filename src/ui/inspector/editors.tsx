import type { VNode } from 'preact';
import { Entry } from '../widgets/entry';
import type { Row } from './sheet';

interface EditorProps {
  label: string;
  row: Row;
  refused: boolean;
  onChange: (typed: string | boolean, part?: number) => void;
}

/** The controls for one row. */
export function Editor({ label, row, refused, onChange }: EditorProps): VNode {
  switch (row.kind) {
    case 'toggle':
      return <input type="checkbox" aria-label={label} checked={row.value} onChange={() => onChange(!row.value)} />;
    case 'choice':
      return (
        <select aria-label={label} value={row.value} onChange={(event) => onChange(event.currentTarget.value)}>
          {row.options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      );
    case 'numbers':
      return (
        <>
          {row.parts.map((part, i) => (
            <Entry
              key={part}
              label={`${label} ${part}`}
              value={row.value[i]}
              refused={refused}
              onCommit={(typed) => onChange(typed, i)}
            />
          ))}
        </>
      );
    default:
      return (
        <>
          <Entry label={label} value={row.value} refused={refused} onCommit={onChange} />
          {row.kind === 'color' && (
            <input
              type="color"
              aria-label={`${label} picker`}
              key={row.value}
              defaultValue={row.value || '#808080'}
              onChange={(event) => onChange(event.currentTarget.value)}
            />
          )}
        </>
      );
  }
}
