import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import type { Example } from '../copy/example.ts';
import { h, options, type Attributes, type Markup } from '../copy/markup.ts';
import { find, recipeStory } from '../recipes/recipe-story.ts';

export default { title: 'Foundations/Native Elements' } satisfies Meta;

const field = (label: string, attributes: Attributes): Markup =>
  h('label', {}, label, h('input', attributes));
const tick = (label: string, attributes: Attributes): Markup => h('label', {}, h('input', attributes), label);

const example: Example = {
  subject: {
    title: 'Native Elements',
    purpose: "The browser's own fields, choices and text in the finish, from `detent/native.css`.",
    states: [],
    tokens: ['--dt-color-well', '--dt-color-well-ink', '--dt-color-accent'],
    notes: [
      'It acts only inside a `dt-panel` or an element with the class `dt-surface`, and any rule of your own wins.',
    ],
    accessibility: ['They are the native elements, so label them as you always do.'],
    checks: [
      'Open the select: where the browser allows, its list is in the finish too.',
      'Tab through the fields: each shows a focus ring.',
    ],
  },
  native: true,
  markup: h(
    'dt-panel',
    { class: 'natives' },
    h(
      'div',
      {},
      field('Text', { value: 'Glass organ' }),
      field('Placeholder', { placeholder: 'Untitled' }),
      h('label', {}, 'Select', h('select', {}, ...options('Main, balanced', 'Headphones'))),
      field('Time', { type: 'time', value: '06:30' }),
    ),
    h(
      'div',
      {},
      field('Invalid', { value: '44 kHz?', 'aria-invalid': 'true' }),
      field('Read only', { value: 'SM 12', readonly: true }),
      field('Disabled', { value: 'No input', disabled: true }),
      h('label', {}, 'Progress', h('progress', { value: 0.6 })),
    ),
    h(
      'section',
      {},
      h('h2', {}, 'Body text'),
      h('p', {}, 'A paragraph is set to be read.'),
      h('p', {}, h('a', { href: '#top' }, 'A link keeps the ink')),
      h(
        'fieldset',
        {},
        h('legend', {}, 'Choices'),
        tick('Loop', { type: 'checkbox', checked: true }),
        tick('Mono', { type: 'radio' }),
      ),
      h('details', {}, h('summary', {}, 'Details'), h('kbd', {}, 'Esc')),
    ),
  ),
  css: `
.natives {
  --dt-space-panel: 24px;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 24px;
  width: 740px;
  max-width: 100%;
}
.natives > div,
.natives > div > label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 8px;
}
.natives fieldset {
  margin-block: 16px;
}`,
};

export const Fields = recipeStory(example, async ({ canvasElement }) => {
  await expect(getComputedStyle(find(canvasElement, 'p')).textTransform).toBe('none');
});
