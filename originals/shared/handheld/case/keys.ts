import { html, nothing, type TemplateResult } from 'lit';
import '../../../../kit/parts/key/key.ts';
import '../../../../kit/parts/tray/tray.ts';
import type { GameTypes } from '../cartridge.ts';
import type { Deck } from '../deck.ts';
import type { CaseControl, Controls } from '../input/controls.ts';

export interface KeyLook {
  variant?: 'plain' | 'primary';
  shape?: 'square' | 'pill' | 'round';
  /** The name of a key whose legend is a picture. */
  label?: string;
  disabled?: boolean;
}

const pressedSinceClick = new WeakSet<EventTarget>();

/** A screen reader or voice control sends a click with no press before it. */
export function tapIfUnpressed(controls: Controls, control: string, event: MouseEvent): void {
  if (!pressedSinceClick.delete(event.currentTarget as EventTarget) && event.detail === 0)
    controls.tap(control, 'click');
}

/** A key on the case. It sinks with its keyboard twin, and `[data-control]` styles it. */
export function controlKey<Types extends GameTypes>(
  { controls }: Deck<Types>,
  control: Types['control'] | CaseControl,
  legend: unknown,
  { variant = 'plain', shape = 'square', label, disabled = false }: KeyLook = {},
): TemplateResult {
  const source = (event: Event): string => `case ${(event.currentTarget as HTMLElement).dataset.pressed}`;
  const press = (event: Event): void => {
    const key = event.currentTarget as HTMLElement;
    pressedSinceClick.add(key);
    // A press may change the scene, and with it what this same key stands for by the time it is let go.
    key.dataset.pressed = control;
    controls.press(control, source(event));
  };
  return html`<dt-key
    tabindex="-1"
    data-control=${control}
    variant=${variant}
    shape=${shape}
    label=${label ?? nothing}
    ?disabled=${disabled}
    .held=${controls.isDown(control)}
    @dt-press=${press}
    @dt-release=${(event: Event) => controls.hold([], source(event))}
    @click=${(event: MouseEvent) => tapIfUnpressed(controls, control, event)}
    >${legend}</dt-key
  >`;
}

export function startKey<Types extends GameTypes>(deck: Deck<Types>): TemplateResult {
  return html`<dt-tray shape="pill">
    ${controlKey(deck, 'start', deck.text('start'), { variant: 'primary', shape: 'pill' })}
  </dt-tray>`;
}
