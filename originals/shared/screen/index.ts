export { capHeight, lineHeight, textWidth, wrapText, type Font } from './font.ts';
export type { Ink } from './palette.ts';
export { PixelPanel } from './pixel-panel.ts';
export { sprite, turned, type Legend, type Sprite } from './sprite.ts';
export type { Painter, SpriteOptions, Surface, TextOptions } from './surface.ts';
