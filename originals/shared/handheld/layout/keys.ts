import { html, nothing, type TemplateResult } from 'lit';
import '../../../../kit/parts/key/key.ts';
import '../../../../kit/parts/tray/tray.ts';
import { directions, type Direction } from '../../engine/direction.ts';
import { sessionOf } from '../create-game.ts';
import type { ControlOf, GameTypes } from '../definition.ts';
import type { Game } from '../game.ts';
import { fittedText } from './fitted-text.ts';

export interface KeyLook {
  /** The word on it. Unless given, it is the message with the control's name, or none if there is an icon. */
  legend?: string;
  /** A picture, printed above any legend. */
  icon?: unknown;
  /** Its name for a screen reader, if that is not its legend. */
  label?: string;
  shape?: 'square' | 'pill' | 'round';
  /** The height in pixels, 44 unless given. */
  size?: number;
  /** The width in pixels. Unless given, it is `size`, and twice that for a pill. */
  width?: number;
  primary?: boolean;
  disabled?: boolean;
}

const pressedSinceClick = new WeakSet<EventTarget>();

/** A key on the case. It sinks with its keyboard twin. */
export function key<Types extends GameTypes>(
  game: Game<Types>,
  control: ControlOf<Types>,
  look: KeyLook = {},
): TemplateResult {
  const { controls, wording } = sessionOf(game);
  const { icon, shape = 'square', size = 44, width = shape === 'pill' ? 2 * size : size } = look;
  const {
    legend = icon ? undefined : wording.text(control),
    label = legend ? undefined : wording.text(control),
  } = look;
  const { onRelease } = controls.table[control] ?? {};
  const source = (event: Event): string => `case ${(event.currentTarget as HTMLElement).dataset.pressed}`;
  const press = (event: Event): void => {
    const element = event.currentTarget as HTMLElement;
    // A press may change the scene, and with it what this same key stands for by the time it is let go.
    element.dataset.pressed = control;
    if (onRelease) return;
    pressedSinceClick.add(element);
    controls.press(control, source(event));
  };
  const click = (event: MouseEvent): void => {
    const element = event.currentTarget as HTMLElement;
    // A screen reader or voice control sends a click with no press before it.
    const isBare = !pressedSinceClick.delete(element) && event.detail === 0;
    // A finger's click goes to whatever is under it by then, which in a new scene is a key that it never pressed.
    const isRelease = onRelease && element.dataset.pressed === control;
    if (onRelease) delete element.dataset.pressed;
    if (isBare || isRelease) controls.tap(control, 'click');
  };
  return html`<dt-key
    class="key"
    tabindex="-1"
    data-control=${control}
    variant=${look.primary ? 'primary' : 'plain'}
    shape=${shape}
    label=${label ?? nothing}
    .style=${`--dt-size-key: ${size}px; width: ${width}px`}
    ?disabled=${look.disabled}
    .held=${controls.isDown(control)}
    @dt-press=${press}
    @dt-release=${(event: Event) => controls.hold([], source(event))}
    @click=${click}
    ><span class="key-face"
      >${icon}${legend ? fittedText(legend, width - (shape === 'square' ? 6 : 14), icon ? 1 : 2) : nothing}</span
    ></dt-key
  >`;
}

export interface TrayLook {
  shape?: 'square' | 'pill' | 'round';
  /** Unless given, the keys are in one row. */
  columns?: number;
}

/** A well in the case, with one key or several in it. */
export function tray(keys: unknown, { shape = 'square', columns }: TrayLook = {}): TemplateResult {
  const style = columns ? `display: grid; grid-template-columns: repeat(${columns}, auto)` : '';
  return html`<dt-tray shape=${shape === 'square' ? 'rectangle' : shape} .style=${style}>${keys}</dt-tray>`;
}

/** An icon for a key. */
export function arrow(direction: Direction): TemplateResult {
  return html`<svg class="arrow" viewBox="-7 -7 14 14" aria-hidden="true">
    <path transform="rotate(${90 * directions.indexOf(direction)})" d="M0-3.8 4.4 3h-8.8z" />
  </svg>`;
}
