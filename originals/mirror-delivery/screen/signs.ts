/** Signs that hang in the street on a large screen, and move out of anybody's way. */
import { clamp, distance, type Point } from '../../shared/engine/index.ts';
import { lineHeight, textWidth, wrapText, type Size } from '../../shared/game.ts';
import type { MirrorDeliveryState } from '../engine/state.ts';
import { streetY, tileSize, worldWidth } from '../engine/world.ts';
import type { Overlay } from './overlay.ts';

export interface Sign {
  text: string;
  /** Where its middle would best be. */
  near: Point;
  /** What it points down at. */
  target?: Point;
}

interface Box extends Point, Size {}

export interface HungSign extends Box {
  text: string;
  lines: string[];
  target?: Point;
}

const margin = 6;
const widest = 340;

/** A sign is hung this far from everyone, and moved when someone is half as near. */
const clearance = 24;

/** Whoever is in the street, with a carried crate, a meter or a raised gun. */
export function castBoxes({ luke, crow, cat, crates, map }: MirrorDeliveryState): Box[] {
  const standing = ({ x, y }: Point, width: number, height: number): Box => ({
    x: x - width / 2,
    y: y - height,
    width,
    height,
  });
  return [
    standing(luke, 20, 46),
    { x: crow.x - 12, y: crow.y - 18, width: 24, height: 34 },
    { x: map.granny.x - 8, y: map.granny.y - 4, width: 32, height: 34 },
    ...(cat ? [standing(cat, 24, 18)] : []),
    ...crates.filter(({ place }) => place === 'ground').map((crate) => standing(crate, 16, 14)),
  ];
}

export function overlaps(one: Box, other: Box, gap = 0): boolean {
  return (
    one.x < other.x + other.width + gap &&
    other.x < one.x + one.width + gap &&
    one.y < other.y + other.height + gap &&
    other.y < one.y + one.height + gap
  );
}

/** The best place first, and then the rest of the street by distance from it. */
function placesFor({ width, height }: Size, near: Point): Point[] {
  const [right, top, bottom] = [
    worldWidth - width - margin,
    tileSize + margin,
    streetY - tileSize - height - margin,
  ];
  const best = {
    x: Math.round(clamp(near.x - width / 2, margin, right)),
    y: Math.round(clamp(near.y - height / 2, top, bottom)),
  };
  const places = [best];
  for (let y = top; y <= bottom; y += tileSize)
    for (let x = margin; x <= right; x += tileSize) places.push({ x, y });
  return places.sort((one, other) => distance(one, best) - distance(other, best));
}

/** Each sign stays where it was while nobody is near. One for which there is no room is left out. */
export function hangSigns(
  signs: readonly Sign[],
  before: readonly HungSign[],
  state: MirrorDeliveryState,
): HungSign[] {
  const cast = castBoxes(state);
  const hung: HungSign[] = [];
  const isFree = (box: Box, gap: number): boolean =>
    !cast.some((each) => overlaps(box, each, gap)) && !hung.some((each) => overlaps(box, each, margin));
  for (const { text, near, target } of signs) {
    const old = before.find((sign) => sign.text === text);
    if (old && isFree(old, clearance / 2)) hung.push({ ...old, target });
    else {
      const lines = wrapText(text, widest);
      const size = {
        width: Math.max(...lines.map((line) => textWidth(line))) + 16,
        height: lines.length * lineHeight + 9,
      };
      const place = placesFor(size, near).find((point) => isFree({ ...point, ...size }, clearance));
      if (place) hung.push({ ...place, ...size, text, lines, target });
    }
  }
  return hung;
}

export function paintSign(overlay: Overlay, { x, y, width, height, lines, target }: HungSign): void {
  if (target && target.x > x && target.x < x + width)
    for (let dash = y + height + 2; dash < target.y - 20; dash += 4)
      overlay.rect(target.x, dash, 1, 2, 'lit');
  overlay.plate(x, y, width, height);
  lines.forEach((line, index) => overlay.text(line, x + 8, y + 7 + index * lineHeight, widest));
}
