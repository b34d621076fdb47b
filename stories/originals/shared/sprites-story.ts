import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { expect, waitFor } from 'storybook/test';
import '../../../kit/parts/vfd/vfd.ts';
import '../../../originals/shared/screen/pixel-panel.ts';
import type { PixelPanel } from '../../../originals/shared/screen/pixel-panel.ts';
import type { Painter } from '../../../originals/shared/screen/surface.ts';

/** A game's sprite sheet, enlarged on the pixel panel. */
export function spritesStory(
  label: string,
  { columns, rows }: { columns: number; rows: number },
  painter: Painter,
  scale = 3,
): StoryObj {
  return {
    parameters: { controls: { disable: true } },
    render: () =>
      html`<dt-vfd flush style="width: ${columns * scale}px; max-width: 100%">
        <dt-pixel-panel
          role="img"
          aria-label=${label}
          .columns=${columns}
          .rows=${rows}
          ${ref((panel) => (panel as PixelPanel | undefined)?.paint(painter))}
        ></dt-pixel-panel>
      </dt-vfd>`,
    async play({ canvasElement }) {
      const colours = (): number => {
        const canvas = canvasElement.querySelector('dt-pixel-panel')?.shadowRoot?.querySelector('canvas');
        const picture = canvas?.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height >> 2);
        return new Set(picture && new Uint32Array(picture.data.buffer)).size;
      };
      await waitFor(() => expect(colours()).toBeGreaterThan(4));
    },
  };
}
