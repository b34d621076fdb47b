import { css, unsafeCSS, type CSSResult } from 'lit';
import type { Size } from '../../screen/screen.ts';

export type LayoutName = 'upright' | 'wide';

/** The size at which a case is usually laid out, with its keys at 44 px. It is wide if it is wider than tall. */
export interface CaseSize extends Size {
  /** Sizes to try in turn where there is no room for this one. Unless given, they suit a phone either way up. */
  others?: readonly Size[];
}

const usualSize: CaseSize = { width: 320, height: 640 };

/** Each leaves room for a page's default margins, on a phone of 760 or 640 by 360. */
const wideSizes = [
  { width: 744, height: 344 },
  { width: 624, height: 344 },
];
const uprightSize = { width: 344, height: 624 };

export function layoutOf({ width, height }: Size): LayoutName {
  return width > height ? 'wide' : 'upright';
}

/** In order of preference. */
export function sizesOf(usual = usualSize): Size[] {
  const {
    width,
    height,
    others = layoutOf(usual) === 'wide' ? [...wideSizes, uprightSize] : wideSizes,
  } = usual;
  return [{ width, height }, ...others];
}

/** Those that the `layout` option allows. */
export function sizesIn(sizes: Size[], layout: string | undefined): Size[] {
  const allowed = sizes.filter((size) => layoutOf(size) === layout);
  return allowed.length > 0 ? allowed : sizes;
}

export function zoomFor(size: Size, room: Size): number {
  return Math.min(room.width / size.width, room.height / size.height);
}

/**
 * The first size whose keys would be whole, and failing that the one whose keys would be largest.
 * scripts/package/first-paint.ts has the same rule in CSS.
 */
export function chooseSize(sizes: Size[], room: Size): Size {
  const keyScale = (size: Size): number => Math.min(zoomFor(size, room), 1);
  return sizes.reduce((best, size) => (keyScale(size) > keyScale(best) ? size : best));
}

export function sizeVariables({ width, height }: Size): string {
  return `--_width:${width};--_height:${height};`;
}

/** As wide as its container, but never taller than the screen, and life size where it may shrink to fit. */
export const boxDeclarations = css`
  display: block;
  position: relative;
  aspect-ratio: var(--_width) / var(--_height);
  max-width: min(100%, 100svh * var(--_width) / var(--_height));
  max-height: 100%;
  min-width: 0;
  min-height: 0;
  contain: inline-size;
  contain-intrinsic-inline-size: var(--_span);
`;

/** The width that a case asks for where it may shrink to fit: its own, or that of one which it stands in for. */
export function widestUpTo(sizes: Size[], size: Size): Size {
  return sizes
    .slice(0, sizes.indexOf(size) + 1)
    .reduce((one, other) => (other.width > one.width ? other : one));
}

/** The box that a game takes on a page. Custom states choose its size, since the host's attributes are the page's. */
export function hostBox(usual = usualSize): CSSResult {
  const sizes = sizesOf(usual);
  const states = sizes.map(
    (size, index) =>
      `:host(:state(size-${index})){${sizeVariables(size)}}:host(:state(span-${index})){--_span:${size.width}px}`,
  );
  return css`
    :host {
      ${unsafeCSS(`${sizeVariables(usual)}--_span:${usual.width}px;${boxDeclarations.cssText}`)}
    }
    ${unsafeCSS(states.join(''))}
    :host(:state(measuring)) {
      aspect-ratio: auto;
      height: 100svh;
      max-width: 100%;
      --_span: ${Math.max(...sizes.map(({ width }) => width))}px;
    }
  `;
}
