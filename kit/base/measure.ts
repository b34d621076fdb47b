/** Where a pointer is among a part's own elements, however an ancestor has scaled or rotated them. */

export interface Point {
  x: number;
  y: number;
}

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The pointer in the frame where `origin` is at (0, 0), `xEnd` at (1, 0) and `yEnd` at (0, 1). */
export function pointIn([origin, xEnd, yEnd]: readonly Element[], event: PointerEvent): Point {
  const start = centreOf(origin!);
  const from = ({ x, y }: Point): Point => ({ x: x - start.x, y: y - start.y });
  const across = from(centreOf(xEnd!));
  const up = from(centreOf(yEnd!));
  const { x, y } = from({ x: event.clientX, y: event.clientY });
  const area = across.x * up.y - across.y * up.x || 1;
  return { x: (x * up.y - y * up.x) / area, y: (across.x * y - across.y * x) / area };
}

export function distanceTo(element: Element, { clientX, clientY }: PointerEvent): number {
  const { x, y } = centreOf(element);
  return Math.hypot(clientX - x, clientY - y);
}
