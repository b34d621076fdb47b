import { css, type CSSResult, type ReactiveController, type ReactiveElement } from 'lit';
import { clamp } from '../model/numbers.ts';

const probeStyle = css`
  position: absolute;
  visibility: hidden;
  clip-path: inset(0);
  forced-color-adjust: none;
  transition: box-shadow 1ms step-start;
`;

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

export interface TokenRequest<Color extends string, Scalar extends string> {
  colors: Record<Color, CSSResult | string>;
  scalars: Record<Scalar, CSSResult | string>;
}

export interface ResolvedTokens<Color extends string, Scalar extends string> {
  colors: Record<Color, Rgb>;
  scalars: Record<Scalar, number>;
}

export function rgba([red, green, blue]: Rgb, alpha = 1): string {
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}

export function mixRgb(from: Rgb, to: Rgb, amount: number): Rgb {
  const channel = (at: 0 | 1 | 2): number => Math.round(from[at] + (to[at] - from[at]) * amount);
  return [channel(0), channel(1), channel(2)];
}

const pixelsPerUnit = 1000;

/**
 * Gives a canvas the tokens in force on its host, and says when they change for any reason.
 *
 * Nothing reports a change to a custom property, so a hidden probe carries each token as one shadow of a
 * `box-shadow` with a transition. The browser then reports the change itself, and nothing has to poll.
 */
export class TokenReader<Color extends string, Scalar extends string> implements ReactiveController {
  /** A new object after each change, so it can key a cache. Undefined until the host is first rendered. */
  current: ResolvedTokens<Color, Scalar> | undefined;

  readonly #host: ReactiveElement;
  readonly #request: TokenRequest<Color, Scalar>;
  readonly #onChange: () => void;
  #probe: HTMLElement | undefined;
  #lastRead = '';

  constructor(host: ReactiveElement, request: TokenRequest<Color, Scalar>, onChange: () => void) {
    this.#host = host;
    this.#request = request;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    // Nothing transitions while it is out of the page, and it may have come back under another finish.
    if (this.#probe) this.read();
  }

  hostUpdated(): void {
    if (!this.#probe) this.read();
  }

  /** Reads now. Call it when the host may have been hidden, since a hidden probe reports nothing. */
  read(): void {
    if (!this.#host.isConnected) return;
    this.#probe ??= this.#createProbe();
    // While a transition runs, its colours are reported in Oklab.
    for (const transition of this.#probe.getAnimations?.() ?? []) transition.finish();
    const shadows = getComputedStyle(this.#probe).boxShadow ?? '';
    const layers = Array.from(shadows.matchAll(/color\(srgb ([^ ]+) ([^ ]+) ([^ )]+)[^)]*\) ([^p]+)px/g));
    if (layers.length === 0 || shadows === this.#lastRead) return;
    this.#lastRead = shadows;

    const colors = Object.keys(this.#request.colors).map((name, at) => [
      name,
      layers[at]?.slice(1, 4).map((channel) => Math.round(255 * clamp(Number(channel), 0, 1))),
    ]);
    const scalars = Object.keys(this.#request.scalars).map((name, at) => [
      name,
      Math.round(Number(layers[colors.length + at]?.[4])) / pixelsPerUnit,
    ]);
    this.current = { colors: Object.fromEntries(colors), scalars: Object.fromEntries(scalars) };
    this.#onChange();
  }

  #createProbe(): HTMLElement {
    // Mixing makes the browser report any colour as sRGB.
    const shadow = (color: CSSResult | string, offset: CSSResult | string): string =>
      `calc(${String(offset)} * ${pixelsPerUnit}px) 0 color-mix(in srgb, ${String(color)} 100%, transparent)`;
    const shadows = [
      ...Object.values<CSSResult | string>(this.#request.colors).map((color) => shadow(color, '0')),
      ...Object.values<CSSResult | string>(this.#request.scalars).map((scalar) => shadow('black', scalar)),
    ];
    const probe = document.createElement('i');
    probe.style.cssText = probeStyle.cssText;
    probe.style.boxShadow = shadows.join();
    probe.addEventListener('transitionrun', (event) => {
      event.stopPropagation();
      this.read();
    });
    this.#host.renderRoot.prepend(probe);
    return probe;
  }
}
