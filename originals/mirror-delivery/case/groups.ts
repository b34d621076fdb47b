/** The control group at each end of the case. Its keys change their jobs with the scene. */
import { html, type TemplateResult } from 'lit';
import type { Point } from '../../shared/engine/direction.ts';
import { arrowIcon, dpad } from '../../shared/handheld/case/dpad.ts';
import { controlKey, type KeyLook } from '../../shared/handheld/case/keys.ts';
import { stick } from '../../shared/handheld/case/stick.ts';
import type { ControlName } from '../controls.ts';
import type { Editor } from '../editor/editor.ts';
import type { Message } from '../messages.ts';
import type { MirrorDeck } from '../types.ts';

export interface Groups {
  left: TemplateResult;
  right: TemplateResult;
}

type Key = [control: ControlName, legend: Message, look?: KeyLook];

function keys(deck: MirrorDeck, ...row: Key[]): TemplateResult[] {
  return row.map(([control, legend, look]) => controlKey(deck, control, deck.text(legend), look));
}

function pair(deck: MirrorDeck, first: Key, second: Key): TemplateResult {
  return html`<dt-tray class="keys">${keys(deck, first, second)}</dt-tray>`;
}

function group(caption: string, pad: unknown, buttons: unknown, menu: unknown): TemplateResult {
  return html`<span class="caption">${caption}</span>${pad}${buttons}<dt-tray class="menu" shape="pill"
      >${menu}</dt-tray
    >`;
}

function menuKey(deck: MirrorDeck, control: ControlName, legend: Message): TemplateResult {
  return controlKey(deck, control, deck.text(legend), { shape: 'pill' });
}

function startKey(deck: MirrorDeck, legend: string): TemplateResult {
  return controlKey(deck, 'start', legend, { variant: 'primary', shape: 'pill' });
}

export function listGroups(deck: MirrorDeck): Groups {
  const pad = dpad(deck, { controls: { up: 'up', down: 'down', left: 'previous', right: 'next' } });
  return {
    left: group(
      deck.text('luke'),
      pad,
      pair(deck, ['edit', 'edit'], ['delete', 'delete']),
      menuKey(deck, 'players', 'players'),
    ),
    right: group(
      deck.text('crow'),
      stick(deck.text('fly'), () => {}),
      pair(deck, ['import', 'import'], ['export', 'export']),
      startKey(deck, deck.text('start')),
    ),
  };
}

export function playGroups(deck: MirrorDeck, fly: (push: Point) => void): Groups {
  const quit = menuKey(deck, 'quit', deck.run.status === 'over' ? 'levels' : 'quit');
  return {
    left: group(
      deck.text('luke'),
      dpad(deck, { diagonals: true }),
      pair(deck, ['grab', 'grab'], ['candy', 'eat']),
      quit,
    ),
    right: group(
      deck.text('crow'),
      stick(deck.text('fly'), fly),
      pair(deck, ['peck', 'eat'], ['shoot', 'shoot']),
      startKey(deck, deck.text('start')),
    ),
  };
}

export function editorGroups(deck: MirrorDeck, { draft, isHolding }: Editor): Groups {
  const tools = html`<dt-tray class="keys tools">
    ${controlKey(deck, 'previous-brush', arrowIcon('left'), { label: deck.text('previousBrush') })}
    ${controlKey(deck, 'next-brush', arrowIcon('right'), { label: deck.text('nextBrush') })}
    ${keys(deck, ['undo', 'undo', { disabled: !draft.canUndo }], ['redo', 'redo', { disabled: !draft.canRedo }], ['crates', 'crates'], ['time', 'time'])}
  </dt-tray>`;
  const drawing = pair(
    deck,
    ['draw', 'draw'],
    ['hold', 'hold', { variant: isHolding ? 'primary' : 'plain' }],
  );
  return {
    left: group(deck.text('editor'), dpad(deck), drawing, menuKey(deck, 'quit', 'leave')),
    right: group(
      deck.text(draft.brush),
      tools,
      pair(deck, ['name', 'name'], ['check', 'check']),
      startKey(deck, deck.text('test')),
    ),
  };
}
