/** What lies round the street during a level. */
import { clamp, type Point } from '../../shared/engine/index.ts';
import type { Sprite } from '../../shared/game.ts';
import { carriedCrate, cratesLeft } from '../engine/crates.ts';
import { mishapLimit } from '../engine/game.ts';
import { nearest } from '../engine/geometry.ts';
import { chestOf } from '../engine/luke.ts';
import type { MirrorDeliveryState, Role } from '../engine/state.ts';
import { findTiles, stepsPerSecond, tiles } from '../engine/world.ts';
import type { Words } from '../messages.ts';
import { brushIcons } from './art/icons.ts';
import * as props from './art/props.ts';
import type { Overlay } from './overlay.ts';
import { doorwayNear } from './street.ts';

/** A title, the time draining away, and a mirror for each crate delivered. */
export function paintStatus(overlay: Overlay, state: MirrorDeliveryState, title: string): void {
  const { crates, stepsLeft, map } = state;
  const { width, format } = overlay;
  const pitch = Math.min(10, Math.floor(width / 3 / crates.length));
  overlay.statusBar();
  overlay.status(title, 6, width - 20 - crates.length * pitch, { font: overlay.strong });
  const share = stepsLeft / (map.seconds * stepsPerSecond);
  overlay.rect(0, format.top - 2, width * share, 2, share < 0.2 ? 'red' : 'lit');
  const delivered = crates.length - cratesLeft(state);
  crates.forEach((_, index) =>
    overlay.sprite(
      props.mirror,
      width - 13 - (crates.length - 1 - index) * pitch,
      format.top - 13,
      index < delivered ? {} : { tint: 'slate' },
    ),
  );
}

/** A phone's caption, when it has nothing to say: how near each side is to its tenth mishap. */
export function paintMishaps(overlay: Overlay, { breaks, stuns }: MirrorDeliveryState, words: Words): void {
  const { width, height, format } = overlay;
  const top = height - format.bottom + 9;
  overlay.caption([]);
  for (const [x, icon, label, count, color] of [
    [20, brushIcons.luke, words('breaks'), breaks, 'red'],
    [width / 2 + 12, brushIcons.crow, words('stuns'), stuns, 'yellow'],
  ] as const) {
    overlay.stand(icon, x + 12, top + 2 + 2 * icon.height, { scale: 2 });
    overlay.text(label, x + 32, top + 2, 100);
    overlay.screen.actors(() => {
      for (let pip = 0; pip < mishapLimit; pip++)
        overlay.rect(x + 32 + pip * 10, top + 16, 8, 9, pip < count ? color : 'lit', pip < count ? 1 : 0.18);
    });
  }
}

/** In a close-up, a badge at the edge stands for each thing that the player needs and cannot see. */
export function paintBearings(overlay: Overlay, state: MirrorDeliveryState, role: Role, origin: Point): void {
  const { luke, crow, crates, map } = state;
  const { width, height, format } = overlay;
  const [ceiling, floor] = [format.top, height - format.bottom];
  const waiting = crates.filter(({ place }) => place === 'ground');
  const errand: [Sprite, Point | undefined] = carriedCrate(state)
    ? [brushIcons.zone, doorwayNear(state)]
    : [brushIcons.pile, nearest(waiting, luke)];
  const wanted: [Sprite, Point | undefined][] =
    role === 'luke'
      ? [errand, [brushIcons.crow, crow]]
      : [
          [brushIcons.nest, crow.shots === 0 ? nearest(findTiles(map.rows, tiles.nest), crow) : undefined],
          [brushIcons.luke, chestOf(luke)],
        ];
  for (const [icon, point] of wanted) {
    if (!point) continue;
    const [x, y] = [point.x + origin.x, point.y + origin.y];
    if (x >= 0 && x <= width && y >= ceiling && y <= floor) continue;
    const [left, top] = [
      Math.round(clamp(x - 9, 2, width - 20)),
      Math.round(clamp(y - 9, ceiling + 2, floor - 22)),
    ];
    overlay.plate(left, top, 18, 18);
    overlay.stand(icon, left + 9, top + 15);
  }
}
