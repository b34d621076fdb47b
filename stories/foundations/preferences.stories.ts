import './foundations.css';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { expect } from 'storybook/test';
import { caseSize } from '../../originals/snake/case-size.ts';
import { mount } from '../../originals/snake/index.ts';
import { parts } from '../kit/shared/all-parts.ts';
import { partExample, type PartState } from '../kit/shared/description.ts';
import { liveGame } from '../originals/shared/live-game.ts';
import { liveExample } from '../stage/live-example.ts';

export default { title: 'Foundations/Preferences', tags: ['!autodocs'] } satisfies Meta;

function specimens(isShown: (state: PartState, index: number) => boolean): TemplateResult[] {
  return parts.flatMap((part) =>
    part.states.filter(isShown).map((state) => liveExample(partExample(part, state))),
  );
}

/** Turn on forced colours in the system or in the browser's tools to see it. Visual tests do so by themselves. */
export const ForcedColours: StoryObj = {
  parameters: { chromatic: { forcedColors: 'active' } },
  render: () =>
    html`<div class="specimens">
      ${liveGame({ mount, caseSize, options: {}, arrange: (hooks) => hooks.start() })}
      <div>${specimens(({ args }, index) => index === 0 || args.pressed === true)}</div>
    </div>`,
};

/** Everything that would blink, scroll or travel. */
export const ReducedMotion: StoryObj = {
  globals: { motion: 'reduce' },
  parameters: { chromatic: { prefersReducedMotion: 'reduce' } },
  render: () =>
    html`<div class="specimens">
      <div>${specimens(({ args }) => Boolean(args.blink ?? args.marquee ?? args.held))}</div>
    </div>`,
  async play({ canvasElement }) {
    const lamp = canvasElement.querySelector('dt-lamp');
    await lamp?.updateComplete;
    const lens = lamp?.shadowRoot?.querySelector('[part=lens]');
    const moving = lens?.getAnimations({ subtree: true }).filter(({ playState }) => playState === 'running');
    await expect(moving).toEqual([]);
  },
};
