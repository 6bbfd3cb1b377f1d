import type { VNode } from 'preact';
import { edgesOf, type Pixel, type Projection, type Segment } from '../../camera/projection';
import { addScaled, distance, mix, normalize, scale, subtract, UP } from '../../math/vector';
import { Icon } from '../../ui/widgets/icon';
import type { Editing } from '../editing';
import { surfaceAlong } from '../model/picking';
import type { Thing, Things } from '../model/things';
import { footOf } from '../model/transform';
import { wiresIn, type Wire } from '../model/wiring';
import type { Handle } from '../tools/tool';
import { guidesOf, polyline } from '../view/guides';
import { UNSEEN_ICON, wordsOfPrefab } from '../words/prefabs';

/** The most that get a box or a marker, and the most that get their guides. */
const MOST = { boxes: 150, markers: 40, guides: 8 };
/** Markers show within this many metres, or this many times the camera's reach. */
const MARKER_RANGE = { metres: 30, reaches: 2 };
const WIRE_POINTS = Array.from({ length: 11 }, (_, i) => i / 10);
const WIRES = new WeakMap<Things, readonly Wire[]>();

export interface Marker {
  thing: Thing;
  at: Pixel;
}

/** The nearest undrawn things that are in sight, such as lamps and triggers. */
export function markersOf({ workspace, projection, camera, preview, showsUnseen, tool }: Editing): Marker[] {
  if (!showsUnseen || tool.name === 'place') return [];
  const { eye, width, height } = projection;
  const { world } = preview.session.game;
  const range = Math.max(MARKER_RANGE.metres, MARKER_RANGE.reaches * camera.reach);
  const isInSight = ({ box: { centre } }: Thing): boolean =>
    !world.solids.cast(eye, normalize(subtract(centre, eye)), Math.max(0, distance(eye, centre) - 0.5), 0, (id) =>
      world.has(id, 'renderable'),
    );
  return workspace.shown.list
    .filter(({ isDrawn, isReady, box }) => (!isDrawn || !isReady) && distance(box.centre, eye) < range)
    .sort((a, b) => distance(a.box.centre, eye) - distance(b.box.centre, eye))
    .flatMap((thing) => {
      const at = projection.pixelOf(thing.box.centre);
      return at && at.x > 0 && at.x < width && at.y > 0 && at.y < height ? { thing, at } : [];
    })
    .slice(0, MOST.markers)
    .filter(({ thing }) => isInSight(thing));
}

function curveOf({ box: from }: Thing, { box: to }: Thing): Segment[] {
  const rise = Math.min(3, distance(from.centre, to.centre) / 4);
  return polyline(WIRE_POINTS.map((t) => addScaled(mix(from.centre, to.centre, t), UP, 4 * rise * t * (1 - t))));
}

/** From what is selected to the ground, which tells how high it is. */
function plumbOf(things: Things, selected: readonly Thing[]): Segment[] {
  if (selected.length === 0 || selected.length > MOST.boxes) return [];
  const origin = footOf(selected);
  const ray = { origin: addScaled(origin, UP, 0.01), direction: scale(UP, -1) };
  const below = surfaceAlong(things, ray, new Set(selected.map(({ id }) => id)));
  return below?.thing && distance(below.point, origin) > 0.1 ? [[origin, below.point]] : [];
}

function Lines({
  kind,
  projection,
  lines,
}: {
  kind: string;
  projection: Projection;
  lines: readonly Segment[];
}): VNode | null {
  const path = projection.pathOf(lines);
  return path === '' ? null : (
    <g class={`lines ${kind}`}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

export function Marks({ editing, markers }: { editing: Editing; markers: readonly Marker[] }): VNode {
  const { workspace, projection, gestures, tool, trail } = editing;
  const { things, shown, selection } = workspace;
  const selected = shown.among(selection);
  const added = shown === things ? [] : shown.list.filter(({ id }) => !things.get(id));
  const boxesOf = (list: readonly Thing[]): Segment[] => list.slice(0, MOST.boxes).flatMap(({ box }) => edgesOf(box));
  const wires = WIRES.get(things) ?? wiresIn(things);
  WIRES.set(things, wires);
  const shownWires = wires.flatMap(({ source, target }) => {
    const [from, to] = [shown.get(source.id), shown.get(target.id)];
    const isWanted = tool.name === 'wire' || selection.includes(source.id) || selection.includes(target.id);
    return from && to && isWanted ? curveOf(from, to) : [];
  });
  const hovered = gestures.hovered && shown.get(gestures.hovered.id);
  const guided = [...selected, ...added].slice(0, MOST.guides);
  const lines: Record<string, readonly Segment[]> = {
    trail: trail.segments,
    hovered: boxesOf(hovered ? [hovered] : []),
    candidate: boxesOf(tool.candidates?.() ?? []),
    wire: shownWires,
    guide: [
      ...guided.flatMap((thing) => guidesOf(shown, thing).lines),
      ...plumbOf(shown, selected),
      ...(gestures.drag?.lines ?? []),
    ],
    [tool.name === 'place' ? 'grid' : 'pending']: tool.lines?.() ?? [],
    selected: boxesOf(added.length > 0 ? added : selected),
  };
  const [from, to] = gestures.drag?.box ?? [];
  return (
    <>
      {Object.entries(lines).map(([kind, each]) => (
        <Lines key={kind} kind={kind} projection={projection} lines={each} />
      ))}
      {markers.map(({ thing, at }) => (
        <g key={thing.id} class="marker" data-marker={thing.id} transform={`translate(${at.x} ${at.y})`}>
          <circle r={13} />
          <svg x={-9} y={-9} width={18} height={18}>
            <Icon name={wordsOfPrefab(thing.placement.prefab).icon ?? UNSEEN_ICON} stroke={2.4} />
          </svg>
        </g>
      ))}
      {from && to && <path class="rubber-band" d={`M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}z`} />}
    </>
  );
}

export function HandleShape({ handle, projection }: { handle: Handle; projection: Projection }): VNode | null {
  const { label, kind, axis, points, isBehind } = handle;
  const [start, end] = [projection.pixelOf(points[0]), projection.pixelOf(points[points.length - 1])];
  if (!start || !end) return null;
  const line = kind === 'arrow' || kind === 'ring' ? projection.pathOf(polyline(points)) : '';
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return (
    <g class={`handle ${kind}`} data-handle={label} data-axis={axis} data-behind={isBehind}>
      <title>{label}</title>
      {line && ['reach', 'edge', 'line'].map((part) => <path key={part} class={part} d={line} />)}
      {kind !== 'ring' && (
        <g transform={`translate(${end.x} ${end.y}) rotate(${angle})`}>
          <circle class="reach" r={14} />
          {kind === 'dot' ? (
            <circle class="tip" r={8} />
          ) : (
            <path class="tip" d={kind === 'arrow' ? 'M-4-8l15 8-15 8z' : 'M-7-7h14v14h-14z'} />
          )}
        </g>
      )}
    </g>
  );
}
