/**
 * One soft light, from above. Each helper takes a percentage at full volume; the finish and volume scale it.
 * They are functions, so that a bundle holds only those that it calls.
 */
import { css, type CSSResult } from 'lit';
import * as token from '../../tokens/generated/variables.ts';

const depth = css`var(--_depth)`;

/**
 * Declarations that combine finish and volume. Every other helper needs them on its element or above it.
 * What is too flat to be told from its case by its shadow gets an outline, `--_line` wide.
 */
export function lighting(): CSSResult {
  return css`
    --_relief: calc(1 - ${token.materialPrint});
    --_depth: calc(${token.volumeDepth} * var(--_relief));
    --_sheen: calc(${token.volumeSheen} * var(--_relief));
    --_glow: calc(${token.volumeGlow} * var(--_relief));
    --_outlined: clamp(0, 60 - 100 * var(--_depth), 1);
    --_line: max(${token.materialLine}, 1px * var(--_outlined));
  `;
}

export function mix(
  color: CSSResult,
  percent: number,
  scalar: CSSResult,
  into = css`transparent`,
): CSSResult {
  return css`color-mix(in srgb, ${color} calc(${percent}% * ${scalar}), ${into})`;
}

/** Light caught by an edge that faces up. */
export function light(percent: number, into?: CSSResult): CSSResult {
  return mix(token.colorHighlight, percent, depth, into);
}

export function shade(percent: number, into?: CSSResult): CSSResult {
  return mix(token.colorShadow, percent, depth, into);
}

/** A reflection, which a matt volume has none of. */
export function shine(percent: number): CSSResult {
  return mix(token.colorHighlight, percent, css`var(--_sheen)`);
}

export function glow(color: CSSResult, percent: number): CSSResult {
  return mix(color, percent, css`var(--_glow)`);
}

/** An edge of the case that faces the light. It is the case made lighter, since white looks like chalk on a dark one. */
export function lip(): CSSResult {
  return css`oklch(from ${token.colorCaseTop} calc(l + 0.17) c h / var(--_depth))`;
}

/** The `box-shadow` that outlines a part in Quiet, in print, and for a visitor who asks for more contrast. */
export function outline(): CSSResult {
  return css`0 0 0 var(--_line) ${mix(token.colorEdge, 100, css`var(--_outlined)`)}`;
}
