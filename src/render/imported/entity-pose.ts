import type { ParsedModel } from '../../formats/models/model';
import { clipNamed, timeWithin } from '../../sim/models/animation';
import { sinceTickOf, type Frame } from '../frame';
import { poseAt, type Moment, type Pose } from './pose';

/** The pose of an entity with an `animation`, between the last two ticks. It depends on nothing but that component. */
export function entityPose(frame: Pick<Frame, 'world' | 'poses'>, id: number, model: ParsedModel): Pose {
  const { animation } = frame.world.columns;
  const since = sinceTickOf(frame);
  const momentOf = (name: string, time: number, repeats: number): Moment => {
    const clip = clipNamed(model, name);
    const isHeld = !clip || (!repeats && (time === 0 || time === clip.seconds));
    return { clip, time: isHeld ? time : timeWithin(clip, time + since * animation.speed[id], repeats !== 0) };
  };
  if (!animation.started[id])
    return poseAt(model, { clip: clipNamed(model, animation.clip[id] || animation.idle[id]), time: 0 });
  const [share, blend] = [animation.previousShare[id], animation.blend[id]];
  return poseAt(model, momentOf(animation.playing[id], animation.time[id], animation.repeats[id]), {
    ...momentOf(animation.previous[id], animation.previousTime[id], animation.previousRepeats[id]),
    share: share > 0 && blend > 0 ? Math.min(1, share - since / blend) : 0,
  });
}
