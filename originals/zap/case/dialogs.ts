import { html, nothing, type TemplateResult } from 'lit';
import { CaseDialog } from '../../shared/handheld/case/dialog.ts';
import type { Deck } from '../../shared/handheld/deck.ts';
import { copyText, pageAt } from '../../shared/handheld/sharing.ts';
import { BoardError, readCode } from '../engine/code.ts';
import { levelCount } from '../engine/dealer.ts';
import type { ZapMessage } from '../messages.ts';
import { progressSlot } from '../saved.ts';
import type { Picked } from '../shelf.ts';
import type { ZapTypes } from '../types.ts';
import { icon } from './icons.ts';

function shareLink(shareUrl: string, code: string): string {
  const url = pageAt(shareUrl);
  url.searchParams.set('board', code);
  return url.href;
}

/** The questions that the case asks. Those that can change the jar resolve with the player's pick. */
export class Dialogs {
  readonly #deck: Deck<ZapTypes>;
  readonly #dialog: CaseDialog;

  constructor(deck: Deck<ZapTypes>) {
    this.#deck = deck;
    this.#dialog = new CaseDialog(deck.host);
  }

  render(): unknown {
    return this.#dialog.render();
  }

  async chooseLevel(current: number): Promise<Picked | undefined> {
    const deck = this.#deck;
    const { cleared } = deck.store.read(progressSlot);
    const key = (level: number): TemplateResult =>
      html`<dt-key
        data-level=${level}
        ?autofocus=${level === current}
        variant=${level === current ? 'primary' : 'plain'}
        label=${deck.text(cleared.includes(level) ? 'levelCleared' : 'levelNumber', { level })}
        @click=${() => this.#dialog.close({ action: 'level', value: String(level) })}
        >${level}${cleared.includes(level) ? icon('star') : nothing}</dt-key
      >`;
    const answer = await this.#dialog.ask({
      title: deck.text('levels'),
      body: html`<div class="levels">
        ${Array.from({ length: levelCount }, (_, index) => key(index + 1))}
      </div>`,
      actions: this.#actions(['openCode', 'close']),
    });
    if (answer?.action === 'openCode') return this.#askForCode();
    return answer?.action === 'level' ? { level: Number(answer.value) } : undefined;
  }

  async confirmLeaving(): Promise<boolean> {
    const question = {
      title: this.#deck.text('leaveTitle'),
      actions: this.#actions(['stay', 'leave'], 'stay'),
    };
    return (await this.#dialog.ask(question))?.action === 'leave';
  }

  async share(code: string): Promise<Picked | undefined> {
    const deck = this.#deck;
    const { shareUrl } = deck.options;
    const value = shareUrl ? shareLink(shareUrl, code) : code;
    const ways = 'share' in navigator ? (['copy', 'send'] as const) : (['copy'] as const);
    const answer = await this.#dialog.ask({
      title: deck.text('shareTitle'),
      field: { label: deck.text(shareUrl ? 'link' : 'code'), value, readonly: true },
      actions: this.#actions(shareUrl ? [...ways, 'close'] : [...ways, 'openCode', 'close'], ways.at(-1)),
      check: ({ action }) =>
        action === 'send' ? this.#send(value) : action === 'copy' ? this.#copy(value) : undefined,
    });
    return answer?.action === 'openCode' ? this.#askForCode() : undefined;
  }

  async #send(value: string): Promise<string | undefined> {
    const text = this.#deck.text('shareText');
    try {
      await navigator.share(
        this.#deck.options.shareUrl ? { text, url: value } : { text: `${text} ${value}` },
      );
      return undefined;
    } catch (error) {
      // Closing the sheet is no fault, and leaves the dialog as it was.
      return (error as Error).name === 'AbortError' ? '' : this.#copy(value);
    }
  }

  async #copy(value: string): Promise<string> {
    return this.#deck.text((await copyText(value)) ? 'copied' : 'copyByHand');
  }

  async #askForCode(): Promise<Picked | undefined> {
    const answer = await this.#dialog.ask({
      title: this.#deck.text('openCode'),
      field: { label: this.#deck.text('pasteCode') },
      actions: this.#actions(['close', 'open'], 'open'),
      check: ({ action, value }) => (action === 'open' ? this.#faultIn(value) : undefined),
    });
    return answer?.action === 'open' ? { board: answer.value } : undefined;
  }

  #faultIn(code: string): string | undefined {
    try {
      readCode(code);
      return undefined;
    } catch (error) {
      return this.#deck.text(error instanceof BoardError && error.fault === 'newer' ? 'newer' : 'damaged');
    }
  }

  #actions(ids: ZapMessage[], primary?: ZapMessage): { id: string; label: string; primary: boolean }[] {
    return ids.map((id) => ({ id, label: this.#deck.text(id), primary: id === primary }));
  }
}
