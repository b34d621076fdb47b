/** What a server draws in place of a scope's canvas: the beam at rest, as `paintTrace` strokes it. */
import { css, html, svg, type CSSResult, type TemplateResult } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { glow, mix } from '../../styles/light.ts';
import { copyRules, styleElement } from '../../styles/stand-in.ts';
import { bloom } from './beam.ts';
import { scopeStyles } from './scope.styles.ts';

function stroke(width: number, color: CSSResult): TemplateResult {
  return svg`<line x2="100%" y1="50%" y2="50%" style="stroke:${color};stroke-width:${width}px" />`;
}

export function drawRestingBeam(): TemplateResult {
  const core = css`color-mix(in srgb, ${token.colorHighlight} 60%, ${token.colorLit})`;
  return html`${styleElement([copyRules(scopeStyles, { canvas: 'svg' })])}<svg aria-hidden="true">
      ${bloom.map(([width, alpha]) => stroke(width, glow(token.colorLit, 100 * alpha)))}
      ${stroke(1.5, mix(token.colorLit, 100, css`(1 - 0.25 * var(--_glow))`))} ${stroke(1.2, glow(core, 100))}
    </svg>`;
}
