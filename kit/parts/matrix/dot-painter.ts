import { css } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { mixRgb, rgba, type ResolvedTokens } from '../../controllers/token-reader.ts';

export const dotTokens = {
  colors: { dot: token.colorMatrix, core: token.colorHighlight },
  scalars: {
    ghost: token.materialGhost,
    print: token.materialPrint,
    glow: css`var(--_glow)`,
    motion: css`var(--_motion)`,
  },
};

type DotTokens = ResolvedTokens<keyof typeof dotTokens.colors, keyof typeof dotTokens.scalars>;

/** Room on each side of the dots, in dots, for the halo of the outermost. */
export const margin = 0.4;
const brightnessSteps = 32;
/** Radii, as parts of the distance between dots. */
const dotRadius = 0.37;
const haloRadius = 0.9;

function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}

/** Paints dots for one size and one finish: a field of unlit dots, drawn once, and a sprite for each lit one. */
export class DotPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #tokens: DotTokens;
  readonly #pitch: number;
  readonly #spriteSize: number;
  readonly #lefts: number[];
  readonly #tops: number[];
  readonly #sprites: ImageBitmap[] = [];
  readonly #field: ImageBitmap;

  constructor(canvas: HTMLCanvasElement, columns: number, rows: number, tokens: DotTokens) {
    const { width, height } = canvas;
    const pitch = Math.min(width / (columns + 2 * margin), height / (rows + 2 * margin));
    const size = 2 * Math.ceil(pitch * (tokens.scalars.glow > 0 ? haloRadius : 0.5));
    const corners = (count: number, span: number): number[] =>
      Array.from({ length: count }, (_, at) => {
        const corner = (span - size) / 2 + (at - (count - 1) / 2) * pitch;
        // Whole pixels keep dots sharp, but would bunch very small ones into stripes.
        return pitch >= 8 ? Math.round(corner) : corner;
      });
    this.#context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#tokens = tokens;
    this.#pitch = pitch;
    this.#spriteSize = size;
    this.#lefts = corners(columns, width);
    this.#tops = corners(rows, height);

    const field = createContext(width, height);
    const unlit = this.#drawUnlit();
    for (const top of this.#tops) for (const left of this.#lefts) field.drawImage(unlit, left, top);
    this.#field = field.canvas.transferToImageBitmap();
  }

  paint(levels: ArrayLike<number>, rings: ReadonlySet<number>): void {
    const context = this.#context;
    context.clearRect(0, 0, this.#field.width, this.#field.height);
    context.drawImage(this.#field, 0, 0);
    let index = 0;
    for (const top of this.#tops) {
      for (const left of this.#lefts) {
        const step = Math.round(Math.min(levels[index] ?? 0, 1) * brightnessSteps);
        const ring = rings.has(index++);
        if (!(step > 0)) continue;
        const sprite = (this.#sprites[step * 2 + Number(ring)] ??= this.#drawLit(
          step / brightnessSteps,
          ring,
        ));
        context.drawImage(sprite, left, top);
      }
    }
  }

  /** A context in which the dot's centre is the origin and the distance between dots is 1. */
  #createSprite(): OffscreenCanvasRenderingContext2D {
    const context = createContext(this.#spriteSize, this.#spriteSize);
    context.setTransform(this.#pitch, 0, 0, this.#pitch, this.#spriteSize / 2, this.#spriteSize / 2);
    return context;
  }

  #drawUnlit(): ImageBitmap {
    const { colors, scalars } = this.#tokens;
    const context = this.#createSprite();
    // A dark lens is a dome, a little brighter where it faces the light.
    const lens = context.createLinearGradient(0, -dotRadius, 0, dotRadius);
    lens.addColorStop(0, rgba(mixRgb(colors.dot, colors.core, 0.35 * scalars.glow), scalars.ghost));
    lens.addColorStop(1, rgba(colors.dot, scalars.ghost * (1 - 0.45 * scalars.glow)));
    context.fillStyle = lens;
    context.arc(0, 0, dotRadius * (1 - 0.6 * scalars.print), 0, 2 * Math.PI);
    context.fill();
    return context.canvas.transferToImageBitmap();
  }

  #drawLit(level: number, ring: boolean): ImageBitmap {
    const { dot, core } = this.#tokens.colors;
    const { glow, print } = this.#tokens.scalars;
    const context = this.#createSprite();
    const halo = context.createRadialGradient(0, 0, 0, 0, 0, haloRadius);
    const bloom = glow * level ** 1.4;
    halo.addColorStop(0.1, rgba(dot, ring ? 0 : bloom * 0.6));
    halo.addColorStop(0.4, rgba(dot, bloom * 0.55));
    halo.addColorStop(0.58, rgba(dot, bloom * 0.23));
    halo.addColorStop(0.8, rgba(dot, bloom * 0.06));
    halo.addColorStop(1, rgba(dot, 0));
    context.fillStyle = halo;
    context.fillRect(-1, -1, 2, 2);

    // Print has one ink, so a dimmer dot is a smaller one.
    const radius = dotRadius * (1 + print * (1.1 * Math.sqrt(level) - 1)) * (ring ? 1.1 : 1);
    const hole = ring ? radius * 0.56 : 0;
    const alpha = print + (1 - print) * level ** 0.75;
    const body = context.createRadialGradient(0, 0, hole, 0, 0, radius);
    const hot = rgba(mixRgb(dot, core, 0.9 * bloom * Math.sqrt(level)), alpha);
    body.addColorStop(0, ring ? rgba(dot, alpha) : hot);
    body.addColorStop(ring ? 0.45 : 0.18, hot);
    body.addColorStop(ring ? 0.9 : 0.7, rgba(dot, alpha));
    body.addColorStop(1, rgba(dot, alpha * (1 - 0.25 * glow)));
    context.fillStyle = body;
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    context.arc(0, 0, hole, 2 * Math.PI, 0, true);
    context.fill();
    return context.canvas.transferToImageBitmap();
  }
}
