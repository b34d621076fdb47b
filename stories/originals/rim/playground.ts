import type { Args, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { expect } from 'storybook/test';
import facts from 'virtual:detent/facts';
import { caseSize } from '../../../originals/rim/case-size.ts';
import {
  generateWeb,
  tempestPreset,
  type Point,
  type RimConfig,
  type WebOptions,
} from '../../../originals/rim/engine/index.ts';
import { webShapes } from '../../../originals/rim/engine/webs/generate.ts';
import { mount } from '../../../originals/rim/index.ts';
import { printValue } from '../../copy/print-value.ts';
import { description } from '../rim.description.ts';
import { gameExample } from '../shared/game-example.ts';
import { liveGame } from '../shared/live-game.ts';

function slider(min: number, max: number, step: number, purpose: string): object {
  return { control: { type: 'range', min, max, step }, description: purpose };
}

/** One level that loops on the web, with figures short enough to copy. */
function gameOn(options: WebOptions): Partial<RimConfig> {
  const short = (value: number): number => Number(value.toFixed(4)) + 0;
  const shorten = ({ x, y }: Point): Point => ({ x: short(x), y: short(y) });
  const web = generateWeb(options);
  return {
    webs: [{ ...web, points: web.points.map(shorten), eye: shorten(web.eye) }],
    levels: [tempestPreset().levels[0]!].map((level) => ({
      ...level,
      speed: 0.2,
      shotSpeed: 0.45,
      climb: 'random',
    })),
    loop: { level: 1, palette: null },
    startLevels: [{ level: 1, bonus: 0 }],
  };
}

/** Sliders can ask for a web that cannot be, such as a star with more points than lanes allow. */
function tryArgs({ look, ...options }: Args): { options: Record<string, unknown>; report: string } {
  try {
    return {
      options: { look, config: gameOn(options as WebOptions) },
      report: `generateWeb(${printValue(options)})`,
    };
  } catch (error) {
    return { options: { look }, report: (error as Error).message };
  }
}

function render(args: Args): TemplateResult {
  const { options, report } = tryArgs(args);
  return html`<div class="bench">
    ${liveGame({ mount, caseSize, options })}
    <pre role="status" style="width: 30ch; white-space: pre-wrap">${report}</pre>
  </div>`;
}

export const webPlayground: StoryObj = {
  args: {
    shape: 'star',
    lanes: 20,
    corners: 5,
    inset: 0.4,
    turns: 0.9,
    aspect: 1,
    rotation: 0,
    far: 0.23,
    look: 'vector',
  },
  argTypes: {
    shape: { control: 'select', options: webShapes },
    lanes: slider(2, 256, 1, 'How many lanes.'),
    corners: slider(1, 24, 1, 'The sides of a polygon, the points of a star or the teeth of a zigzag.'),
    inset: slider(
      0.05,
      0.9,
      0.05,
      'The depth of the notches of a star or zigzag, or how far a spiral winds in.',
    ),
    turns: slider(0.05, 3, 0.05, 'How far round an arc or a spiral goes.'),
    aspect: slider(0.4, 2.5, 0.1, 'Width over height.'),
    rotation: slider(-0.5, 0.5, 0.01, 'Anticlockwise, in turns.'),
    far: slider(0.02, 0.9, 0.01, "The size of the far end, as a share of the rim's."),
    look: { control: 'inline-radio', options: ['vector', 'neon'] },
  },
  parameters: { example: (args: Args) => gameExample(description, facts, tryArgs(args).options) },
  render,
  async play({ canvasElement, args }) {
    if (!tryArgs(args).options.config) return;
    await expect(canvasElement.querySelector('dt-rim')?.hooks.state.spikes).toHaveLength(args.lanes);
  },
};
