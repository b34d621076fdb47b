/** The questions that the case asks. Those that can change the jar resolve with the player's pick. */
import { html, nothing } from 'lit';
import { ask, copyText, pageAt, type Question } from '../shared/game.ts';
import type { Picked } from './board-picker.ts';
import { BoardError, readCode } from './engine/code.ts';
import { levelCount } from './engine/dealer.ts';
import { star } from './icons.ts';
import type { ZapMessage } from './messages.ts';
import type { ZapGame } from './types.ts';

function actions(game: ZapGame, ids: ZapMessage[], primary?: ZapMessage): Question['actions'] {
  return ids.map((id) => ({ id, label: game.text(id), primary: id === primary }));
}

function faultIn(game: ZapGame, code: string): string | undefined {
  try {
    readCode(code);
    return undefined;
  } catch (error) {
    return game.text(error instanceof BoardError && error.fault === 'newer' ? 'newer' : 'damaged');
  }
}

async function askForCode(game: ZapGame): Promise<Picked | undefined> {
  const answer = await ask(game, {
    title: game.text('openCode'),
    field: { label: game.text('pasteCode') },
    actions: actions(game, ['close', 'open'], 'open'),
    check: ({ action, value }) => (action === 'open' ? faultIn(game, value) : undefined),
  });
  return answer?.action === 'open' ? { board: answer.value } : undefined;
}

export async function chooseLevel(game: ZapGame, current: number): Promise<Picked | undefined> {
  const { cleared } = game.saved('progress');
  const levels = Array.from({ length: levelCount }, (_, index) => index + 1);
  const answer = await ask(game, {
    title: game.text('levels'),
    choices: levels.map((level) => ({
      id: String(level),
      label: game.text(cleared.includes(level) ? 'levelCleared' : 'levelNumber', { level }),
      legend: html`<span class="level">${level}${cleared.includes(level) ? star : nothing}</span>`,
      selected: level === current,
    })),
    actions: actions(game, ['openCode', 'close']),
  });
  if (answer?.action === 'openCode') return askForCode(game);
  const level = Number(answer?.action);
  return level ? { level } : undefined;
}

export async function confirmLeaving(game: ZapGame): Promise<boolean> {
  const question = { title: game.text('leaveTitle'), actions: actions(game, ['stay', 'leave'], 'stay') };
  return (await ask(game, question))?.action === 'leave';
}

async function copy(game: ZapGame, value: string): Promise<string> {
  return game.text((await copyText(value)) ? 'copied' : 'copyByHand');
}

async function send(game: ZapGame, value: string): Promise<string | undefined> {
  const text = game.text('shareText');
  try {
    await navigator.share(game.options.shareUrl ? { text, url: value } : { text: `${text} ${value}` });
    return undefined;
  } catch (error) {
    // Closing the sheet is no fault, and leaves the dialog as it was.
    return (error as Error).name === 'AbortError' ? '' : copy(game, value);
  }
}

function shareLink(shareUrl: string, code: string): string {
  const url = pageAt(shareUrl);
  url.searchParams.set('board', code);
  return url.href;
}

export async function share(game: ZapGame): Promise<Picked | undefined> {
  const { shareUrl } = game.options;
  const value = shareUrl ? shareLink(shareUrl, game.state.board) : game.state.board;
  const ways = 'share' in navigator ? (['copy', 'send'] as const) : (['copy'] as const);
  const answer = await ask(game, {
    title: game.text('shareTitle'),
    field: { label: game.text(shareUrl ? 'link' : 'code'), value, readonly: true },
    actions: actions(game, shareUrl ? [...ways, 'close'] : [...ways, 'openCode', 'close'], ways.at(-1)),
    check: ({ action }) =>
      action === 'send' ? send(game, value) : action === 'copy' ? copy(game, value) : undefined,
  });
  return answer?.action === 'openCode' ? askForCode(game) : undefined;
}
