import { afterEach, describe, expect, it } from 'vitest';
import '../../../tokens/generated/tokens.css';
import { textWidth } from './font.ts';
import { PixelPanel } from './pixel-panel.ts';
import type { Painter } from './surface.ts';

const dot =
  (x: number): Painter =>
  (surface) =>
    surface.rect(x, 0, 1, 1, 'white');

async function mountPanel(finish: string, painter: Painter) {
  const panel = Object.assign(new PixelPanel(), { columns: 20, rows: 10 });
  panel.dataset.finish = finish;
  panel.style.width = '100px';
  panel.paint(painter);
  document.body.append(panel);
  await expect.poll(() => canvasOf(panel, 'grid')?.width).toBe(100);
  return panel;
}

function canvasOf(panel: PixelPanel, name = 'picture') {
  return panel.shadowRoot?.querySelector<HTMLCanvasElement>(`.${name}`);
}

function colorAt(panel: PixelPanel, x: number, name?: string) {
  const canvas = canvasOf(panel, name)!;
  const { data } = canvas.getContext('2d')!.getImageData((x * canvas.width) / panel.columns, 0, 1, 1);
  return `#${Array.from(data, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

const token = (panel: PixelPanel, name: string) => `${getComputedStyle(panel).getPropertyValue(name)}ff`;

afterEach(() => document.body.replaceChildren());

describe('the pixel panel', () => {
  it('shows a picture sent before it was in the page, on the glass of its finish', async () => {
    const panel = await mountPanel('walnut', dot(2));
    expect(colorAt(panel, 2)).toBe(token(panel, '--dt-art-white'));
    expect(colorAt(panel, 3)).toBe(token(panel, '--dt-color-glass'));
    expect(panel.offsetHeight).toBe(50);
  });

  it('repaints by itself when the finish changes', async () => {
    const panel = await mountPanel('walnut', dot(2));
    panel.dataset.finish = 'phosphor';
    await expect.poll(() => colorAt(panel, 3)).toBe(token(panel, '--dt-color-glass'));
    expect(colorAt(panel, 2)).toBe(token(panel, '--dt-art-white'));
  });

  it('leaves a trace until it has settled, and none when no time is given', async () => {
    const panel = await mountPanel('aluminium', dot(2));
    const glass = token(panel, '--dt-color-glass');
    panel.paint(dot(3), 1 / 60);
    expect(panel.settled).toBe(false);
    expect(colorAt(panel, 2)).not.toBe(glass);
    panel.paint(dot(4));
    expect([panel.settled, colorAt(panel, 2), colorAt(panel, 3)]).toEqual([true, glass, glass]);
  });

  it('prints flat on Paper: no trace and no grid', async () => {
    const [paper, lit] = [await mountPanel('paper', dot(2)), await mountPanel('aluminium', dot(2))];
    paper.paint(dot(3), 1 / 60);
    expect(paper.settled).toBe(true);
    expect(colorAt(paper, 2, 'grid')).toBe('#00000000');
    expect(colorAt(lit, 2, 'grid')).not.toBe('#00000000');
  });

  it('changes size, keeping a picture sent meanwhile', async () => {
    const panel = await mountPanel('aluminium', dot(2));
    Object.assign(panel, { columns: 25, rows: 25 });
    panel.paint(dot(24), 1 / 60);
    await panel.updateComplete;
    expect([panel.offsetHeight, colorAt(panel, 24)]).toEqual([100, token(panel, '--dt-art-white')]);
  });

  it('leaves a whole enlargement to the browser, and smooths any other from the next whole one', async () => {
    const panel = await mountPanel('aluminium', dot(2));
    const scaling = () => [canvasOf(panel)!.width, getComputedStyle(canvasOf(panel)!).imageRendering];
    expect(scaling()).toEqual([20, 'pixelated']);
    panel.style.width = '90px';
    await expect.poll(scaling).toEqual([100, 'auto']);
    expect(colorAt(panel, 2)).toBe(token(panel, '--dt-art-white'));
  });

  it('writes a script that its font lacks', async () => {
    const panel = await mountPanel('aluminium', (surface) =>
      surface.text('Пауза', 0, -2, { color: 'white' }),
    );
    const row = Array.from({ length: 20 }, (_, x) => colorAt(panel, x));
    expect(row).toContain(token(panel, '--dt-art-white'));
    expect(textWidth('Пауза')).toBeGreaterThan(20);
  });
});
