import { TIME_ACTIONS } from '../components/core/actions';
import type { SharedControl } from './view';

const hasEchoes: SharedControl['isOffered'] = ({ level }) => (level.echoes ?? 0) > 0;

export const TIME_CONTROLS: readonly SharedControl[] = [
  { bit: TIME_ACTIONS.rewind.bit, touch: { action: 'rewind', label: 'Rewind', icon: 'rewind', top: true } },
  {
    bit: TIME_ACTIONS.echo.bit,
    touch: { action: 'echo', label: 'Echo', icon: 'echo', top: true },
    isOffered: hasEchoes,
  },
  {
    bit: TIME_ACTIONS.dismiss.bit,
    touch: { action: 'dismiss', label: 'Dismiss', icon: 'dismiss', top: true },
    isOffered: hasEchoes,
  },
];
