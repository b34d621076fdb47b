import './foundations.css';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import '../../originals/snake/index.ts';
import type { Example, Subject } from '../copy/example.ts';
import { h, type Markup } from '../copy/markup.ts';
import { parts } from '../kit/shared/all-parts.ts';
import { partExample, type PartState } from '../kit/shared/description.ts';
import { liveExample } from '../stage/live-example.ts';

export default {
  title: 'Foundations/Preferences',
  tags: ['!autodocs'],
  parameters: { isWide: true },
} satisfies Meta;

/** The parts in the states that are asked for, side by side. */
function specimens(
  subject: Pick<Subject, 'title' | 'purpose'>,
  isShown: (state: PartState, index: number) => boolean,
  ...more: Markup[]
): Example {
  const shown = parts.flatMap((part) =>
    part.states.filter(isShown).map((state) => partExample(part, state).markup),
  );
  return {
    subject: { ...subject, states: [], tokens: ['--dt-color-focus'], accessibility: [], checks: [] },
    markup: h('div', { class: 'specimens' }, ...more, ...shown),
    css: '.specimens {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  justify-content: center;\n  gap: 24px;\n  max-width: 1100px;\n}',
  };
}

const forced = specimens(
  {
    title: 'Forced Colours',
    purpose:
      "In forced colours, each part keeps its state and focus in the system's own colours. It needs no setting.",
  },
  ({ args }, index) => index === 0 || args.pressed === true,
  h('dt-snake', { storage: 'off', style: 'width: 320px' }),
);

const still = specimens(
  {
    title: 'Reduced Motion',
    purpose:
      'Under reduced motion nothing blinks, scrolls or travels. The parts follow the system, or `data-motion` on any ancestor.',
  },
  ({ args }) => Boolean(args.blink ?? args.marquee ?? args.held),
);

/** Turn on forced colours in the system or in the browser's tools to see it. Visual tests do so by themselves. */
export const ForcedColours: StoryObj = {
  parameters: { example: () => forced, chromatic: { forcedColors: 'active' } },
  render: () => liveExample(forced),
};

/** Everything that would blink, scroll or travel. */
export const ReducedMotion: StoryObj = {
  globals: { motion: 'reduce' },
  parameters: { example: () => still, chromatic: { prefersReducedMotion: 'reduce' } },
  render: () => liveExample(still),
  async play({ canvasElement }) {
    const lamp = canvasElement.querySelector('dt-lamp');
    await lamp?.updateComplete;
    const lens = lamp?.shadowRoot?.querySelector('[part=lens]');
    const moving = lens?.getAnimations({ subtree: true }).filter(({ playState }) => playState === 'running');
    await expect(moving).toEqual([]);
  },
};
