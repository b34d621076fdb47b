import {
  textWidth,
  wrapText,
  type Font,
  type Ink,
  type PixelScreen,
  type Sprite,
  type SpriteOptions,
  type TextOptions,
} from '../../shared/game.ts';
import type { Format } from './format.ts';

/** The text, cut short if it is wider than `width`. */
export function fitted(text: string, width: number, font?: Font): string {
  if (textWidth(text, font) <= width) return text;
  const characters = Array.from(text);
  const kept = Math.floor((characters.length * (width - 24)) / textWidth(text, font));
  return `${characters.slice(0, Math.max(kept, 0)).join('')}...`;
}

/** Draws words and plates over the street, in units that a format enlarges until they can be read. */
export class Overlay {
  readonly screen: PixelScreen;
  readonly format: Format;
  readonly width: number;
  readonly height: number;

  constructor(screen: PixelScreen, format: Format) {
    this.screen = screen;
    this.format = format;
    this.width = format.width / format.scale;
    this.height = format.height / format.scale;
  }

  /** The font for a name or a prompt. Bold is too short to read on a phone. */
  get strong(): Font {
    return this.format.font === 'regular' ? 'bold' : this.format.font;
  }

  rect(x: number, y: number, width: number, height: number, color: Ink, alpha = 1): void {
    const { scale } = this.format;
    this.screen.rect(Math.round(x) * scale, y * scale, width * scale, height * scale, color, alpha);
  }

  sprite(sprite: Sprite, x: number, y: number, options: SpriteOptions = {}): void {
    const { scale } = this.format;
    this.screen.sprite(sprite, x * scale, y * scale, { ...options, scale: scale * (options.scale ?? 1) });
  }

  /** Draws an actor with its feet on a point. */
  stand(sprite: Sprite, x: number, y: number, options: SpriteOptions = {}): void {
    const size = options.scale ?? 1;
    this.screen.actors(() =>
      this.sprite(sprite, x - (sprite.width * size) / 2, y - sprite.height * size, options),
    );
  }

  /** One line, cut to `room`. Returns its width. */
  text(text: string, x: number, y: number, room: number, options: TextOptions = {}): number {
    const { scale } = this.format;
    const { font = this.format.font, scale: size = 1 } = options;
    return (
      this.screen.text(fitted(text, room / size, font), x * scale, y * scale, {
        ...options,
        font,
        scale: scale * size,
      }) / scale
    );
  }

  /** Centred, and twice the size if that fits. */
  heading(text: string, x: number, y: number, room: number, options: TextOptions = {}): void {
    const isLarge = 2 * textWidth(text, 'bold') <= room;
    const look = isLarge ? ({ font: 'bold', scale: 2 } as const) : { font: this.strong };
    this.text(text, x, y + (isLarge ? 0 : 3), room, { align: 'center', ...look, ...options });
  }

  /** A plate for words, with clipped corners. */
  plate(x: number, y: number, width: number, height: number): void {
    this.rect(x + 2, y + height, width - 2, 2, 'black', 0.3);
    this.rect(x + 1, y, width - 2, height, 'lit');
    this.rect(x, y + 1, width, height - 2, 'lit');
    this.rect(x + 1, y + 1, width - 2, height - 2, 'glass');
  }

  statusBar(): void {
    this.rect(0, 0, this.width, this.format.top, 'glass');
    this.rect(0, this.format.top - 1, this.width, 1, 'haze');
  }

  /** One line of the status bar. */
  status(text: string, x: number, room: number, options: TextOptions = {}): number {
    return this.text(text, x, this.format.font === 'tall' ? 2 : 4, room, options);
  }

  /** As many lines as fit under the street. A notice is dark on light. */
  caption(paragraphs: readonly string[], isNotice = false): void {
    const { bottom, lineHeight, font } = this.format;
    const [top, room] = [this.height - bottom, this.width - 8];
    const most = Math.floor(bottom / lineHeight);
    const wrapped = paragraphs.filter(Boolean).flatMap((paragraph) => wrapText(paragraph, room));
    const lines =
      wrapped.length > most ? [...wrapped.slice(0, most - 1), wrapped.slice(most - 1).join(' ')] : wrapped;
    const pitch = lines.length < most ? lineHeight + 2 : lineHeight;
    const first = top + ((bottom - (lines.length - 1) * pitch - (font === 'tall' ? 9 : 7)) >> 1);
    this.rect(0, top, this.width, bottom, isNotice ? 'lit' : 'glass');
    lines.forEach((line, index) =>
      this.text(line, this.width / 2, first + index * pitch, room, {
        align: 'center',
        color: isNotice ? 'glass' : 'lit',
      }),
    );
  }
}
