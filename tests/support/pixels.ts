/** Reads what the browser really drew. */
import { wcagContrast } from 'culori';
import { onTestFinished } from 'vitest';
import { commands, page } from 'vitest/browser';

export type Pixel = [red: number, green: number, blue: number];

function animationsIn(root: Document | ShadowRoot): Animation[] {
  const inner = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
    shadowRoot ? animationsIn(shadowRoot) : [],
  );
  return [...root.getAnimations(), ...inner];
}

const realFrame = requestAnimationFrame.bind(window);

/** Lets parts render, fonts arrive and transitions end, so that a picture does not depend on the machine's speed. */
async function comeToRest() {
  for (let frame = 0; frame < 2; frame++) await new Promise(realFrame);
  await document.fonts.ready;
  const transitions = animationsIn(document).filter((animation) => animation instanceof CSSTransition);
  await Promise.allSettled(transitions.map(({ finished }) => finished));
}

/** Nothing is drawn below the window, so it grows for the rest of the test. */
async function makeRoomFor(element: Element) {
  const [width, height, bottom] = [
    innerWidth,
    innerHeight,
    Math.ceil(element.getBoundingClientRect().bottom),
  ];
  if (bottom <= height) return;
  onTestFinished(() => page.viewport(width, height));
  await page.viewport(width, bottom);
  await comeToRest();
}

// A caret blinks.
document.head.appendChild(document.createElement('style')).textContent =
  '* { caret-color: transparent !important }';

export async function photograph(element: Element) {
  await comeToRest();
  await makeRoomFor(element);
  const box = element.getBoundingClientRect();
  const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
  const [width, height] = [Math.ceil(box.right) - left, Math.ceil(box.bottom) - top];
  const image = new Image();
  image.src = `data:image/png;base64,${await commands.captureWindow()}`;
  await image.decode();
  if (
    image.width !== innerWidth ||
    left < 0 ||
    top < 0 ||
    left + width > image.width ||
    top + height > image.height
  )
    throw new Error(
      `A box of ${width} by ${height} at ${left}, ${top} is not all in a picture ${image.width} by ${image.height}.`,
    );
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, -left, -top);
  const { data } = context.getImageData(0, 0, width, height);
  /** The pixel under a point of the page. */
  const at = (x: number, y: number) => {
    const start = 4 * (Math.floor(y - top) * width + Math.floor(x - left));
    return [data[start], data[start + 1], data[start + 2]] as Pixel;
  };
  return { data, at };
}

export function contrast(one: Pixel, other: Pixel) {
  const color = ([r, g, b]: Pixel) => ({ mode: 'rgb' as const, r: r / 255, g: g / 255, b: b / 255 });
  return wcagContrast(color(one), color(other));
}

/** How many pixels differ by more than `levels` out of 255. */
export function countChanged(
  before: { data: Uint8ClampedArray },
  after: { data: Uint8ClampedArray },
  levels = 0,
) {
  let changed = 0;
  for (let start = 0; start < before.data.length; start += 4) {
    const differs = (channel: number) =>
      Math.abs(before.data[start + channel]! - after.data[start + channel]!) > levels;
    if (differs(0) || differs(1) || differs(2)) changed++;
  }
  return changed;
}
