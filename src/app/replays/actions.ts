import type { ReplayActions } from '../../ui/replays/state';
import type { Play } from '../play';
import type { Replays } from './replays';
import type { Watch } from './watch';

interface Hands {
  /** Both are undefined until the game has loaded. */
  play(): Play | undefined;
  replays(): Replays | undefined;
  resume(): void;
}

/** What the replay and ghost buttons do. */
export function replayActions(hands: Hands): ReplayActions {
  const withCurrent = (verb: 'watch' | 'race' | 'download'): void => {
    const replays = hands.replays();
    void replays?.[verb](replays.current);
  };
  const watching = (change: (watch: Watch) => unknown): void => {
    const watch = hands.play()?.watch;
    if (watch) change(watch);
    hands.replays()?.refresh();
  };
  const andResume = (change: (play: Play) => void): void => {
    const play = hands.play();
    if (play) change(play);
    hands.resume();
  };
  return {
    watch: () => withCurrent('watch'),
    race: () => withCurrent('race'),
    download: () => withCurrent('download'),
    showMe: () => andResume(({ ghosts, session }) => ghosts.showMe(session)),
    dismissGhost: () => andResume(({ ghosts }) => ghosts.dismiss()),
    togglePlay: () => watching((watch) => watch.toggle()),
    setSpeed: (speed) => watching((watch) => (watch.speed = speed)),
    seek: (seconds) => watching((watch) => watch.seek(seconds)),
    toggleCamera: () => watching((watch) => watch.toggleCamera()),
    steer: (held) => watching(({ eye }) => eye && (eye.held = held)),
    turn: (right, up) => watching(({ eye }) => eye?.turn(right, up)),
    close: () => void hands.replays()?.close(),
  };
}
