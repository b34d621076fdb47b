/** What a server draws of a selector, whose options stand in for its keys or legends. */
import { css, html, type TemplateResult } from 'lit';
import * as token from '../../../tokens/generated/variables.ts';
import { bankStyles } from '../../styles/bank.styles.ts';
import { copyRules, overriding, quoted, styleElement } from '../../styles/stand-in.ts';
import { mostOptions, selectorStyles } from './selector.styles.ts';

const option = '::slotted(option)';

/** CSS cannot read an option's text, so a value finds only an option that has it as an attribute. */
function chosenSelector(value: string | false | null): string {
  if (value === false) return ':not(*)';
  if (value !== null) return `option:nth-child(1 of [value=${quoted(value)}])`;
  return 'option:nth-last-child(1 of [selected], :nth-child(1 of option:not([disabled])))';
}

function optionRules(dress: string[]): string[] {
  return [
    overriding(css`
      /* Options may arrive one by one, and nothing should glide as they do. */
      [part='group'] {
        --_spring: 0s;
      }

      ::slotted(option) {
        all: unset;
        box-sizing: border-box;
        text-align: center;
      }
    `),
    ...dress,
    copyRules(selectorStyles, {
      ':host(:not(:disabled)) button:disabled': ':host(:not([disabled])) ::slotted(option[disabled])',
    }),
    overriding(css`
      ::slotted(option[data-icon]) {
        contain: size;
        contain-intrinsic-size: 20px;
        color: transparent;
      }

      ::slotted(:not(option)),
      ::slotted(option:nth-of-type(n + ${mostOptions + 1})) {
        display: none;
      }
    `),
  ];
}

function drawKeys(chosen: string): TemplateResult {
  const keys = copyRules(bankStyles, {
    '.bank button': option,
    '.bank button > *': option,
    '.bank :is(.chosen, :active:enabled)': `::slotted(${chosen})`,
    '.bank button::before': `${option}::before`,
    '.bank .chosen::before': `::slotted(${chosen})::before`,
  });
  // WebKit gives an option no box, so the tracks hold the least size by themselves.
  const tracks = overriding(css`
    .bank {
      grid-template-columns: repeat(var(--_children, 1), minmax(${token.sizeKey}, 1fr));
    }
  `);
  return html`${styleElement(optionRules([keys, tracks]))}<slot></slot>`;
}

/** The stylesheet counts the options into `--_children`. */
function stopRules(): string {
  return overriding(css`
    [part='group'] {
      --_count: var(--_children, 1);
    }

    i {
      opacity: calc(var(--_count) - var(--_index));
    }

    .slide i {
      grid-column: min(var(--_index) + 1, var(--_count));
    }

    /* Firefox lets no option be positioned, so margins put it where the copied left and top would. */
    .rotary {
      display: grid;
      grid-template: 100% / 100%;
      contain: inline-size;
    }

    .rotary ::slotted(option) {
      position: static;
      grid-area: 1 / 1;
      place-self: start;
      margin: calc(var(--_knob) / 2 + 28px - var(--_cos) * var(--_out)) 0 0
        calc(50% + var(--_sin) * var(--_out));
    }

    .stop {
      z-index: 2;
      container-type: inline-size;
      background: none;
      box-shadow: none;
      outline: none;
    }

    .slide .stop {
      position: absolute;
      grid-area: 2 / 1 / 3 / span var(--_count);
      inset: 2px;
    }

    .stop > * {
      visibility: inherit;
    }

    /* The chosen stop draws the knob's outline, over its bar. */
    .rotary > :not(.stop)::after {
      display: none;
    }

    @container (width = 0) {
      .stop > *,
      .stop::after {
        display: none;
      }
    }
  `);
}

/** Every place has a tick and a pointer. Only the chosen option is an anchor, and a pointer with no anchor has no width. */
function drawStop(variant: 'rotary' | 'slide', index: number): TemplateResult {
  const place = `--_at:${index};max-width:0;max-width:calc(99 * anchor-size(--chosen-${index} width,0px))`;
  return html`<i style="--_index:${index}"></i>${
      variant === 'rotary'
        ? html`<div class="stop" style=${place} part="knob"><b></b></div>`
        : html`<div class="stop" style=${place}><div part="thumb"></div></div>`
    }`;
}

function drawStops(variant: 'rotary' | 'slide', chosen: string): TemplateResult {
  const indexes = [...Array(mostOptions).keys()];
  const legends = copyRules(selectorStyles, {
    ':is(.rotary, .slide) button': option,
    ...(variant === 'rotary' && { '.rotary > *': option }),
    [`.${variant} button`]: option,
  });
  const places = indexes.map(
    (index) =>
      `::slotted(option:nth-of-type(${index + 1})){--_index:${index}}` +
      `::slotted(${chosen}:nth-of-type(${index + 1})){anchor-name:--chosen-${index}!important}`,
  );
  return html`${styleElement(optionRules([legends, stopRules(), ...places]))}<slot
    ></slot>${indexes.map((index) => drawStop(variant, index))}`;
}

export function drawOptions(
  variant: 'keys' | 'rotary' | 'slide',
  value: string | false | null,
): TemplateResult {
  const chosen = chosenSelector(value);
  return variant === 'keys' ? drawKeys(chosen) : drawStops(variant, chosen);
}
