import { html, render } from 'lit';
import { expect, test } from 'vitest';
import { place } from '../../../tests/support/workbench.ts';
import { detent, modes } from './index.ts';

async function draw(globals: object, tags: string[] = []) {
  const { root } = await place('');
  const canvasElement = root.appendChild(document.createElement('div'));
  const [decorator] = detent({ finishes: ['acme'] }).decorators;
  const context = {
    globals,
    tags,
    canvasElement,
    viewMode: 'docs',
    parameters: { renderer: 'web-components' },
  };
  render(
    decorator(() => html`<b>Mine</b>`, context),
    canvasElement,
  );
  return canvasElement;
}

test("one look leaves the story bare, in the user's own finish by default", async () => {
  const canvas = await draw({ finish: 'unknown', motion: 'reduce' });
  expect(Object.assign({}, canvas.dataset)).toEqual({ finish: 'acme', volume: 'tactile', motion: 'reduce' });
  expect(canvas.firstElementChild?.localName).toBe('b');
});

test("Chromatic's mode draws every look, but not of a story that shows the finishes itself", async () => {
  const figures = [...(await draw(modes['every look'])).querySelectorAll('figure:has(b)')];
  expect(new Set(figures.map(({ dataset }) => `${dataset.finish} ${dataset.volume}`)).size).toBe(26);
  expect(figures[1]?.querySelector('figcaption')?.textContent).toBe('Acme, quiet');
  expect((await draw(modes['every look'], ['all-finishes'])).querySelectorAll('b')).toHaveLength(2);
});
