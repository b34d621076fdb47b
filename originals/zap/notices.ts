/** What the screen says when the game is not in play: a card over the jar, or the ending. */
import type { BoardPicker } from './board-picker.ts';
import { dailyRecord, runOfDays, weekUpTo } from './dailies.ts';
import { levelCount } from './engine/dealer.ts';
import type { Speed } from './engine/speed.ts';
import type { Card } from './screen/card.ts';
import type { Ending } from './screen/ending.ts';
import type { ZapGame } from './types.ts';

export interface Situation {
  game: ZapGame;
  picker: BoardPicker;
  /** The dates whose daily is cleared. */
  dailies: string[];
  /** The slower speed on offer. */
  offer: Speed | undefined;
}

type Action = 'ToStart' | 'ToGoOn' | 'ToRetry' | 'ToReplay' | 'ForLevel' | 'ForToday';

/** Names the control in use, unless the page has translated only the words for a tap. */
function prompt(game: ZapGame, action: Action, level = 0): string {
  const given = game.options.messages ?? {};
  const isTap = game.device === 'touch' || (`tap${action}` in given && !(`key${action}` in given));
  return game.text(isTap ? `tap${action}` : `key${action}`, { key: game.controlName('start'), level });
}

function runNote(game: ZapGame, cleared: string[], date: string): string[] {
  const count = runOfDays(cleared, date);
  return count > 0 ? [game.text('daysInARow', { count })] : [];
}

function waitingCard(situation: Situation): Card {
  const { game, picker, dailies } = situation;
  const { level, daily } = game.state;
  const { done, fault } = picker.proving;
  const start = prompt(game, 'ToStart');
  if (!done) return { title: game.text('mixing') };
  if (fault) {
    const reason = game.text(fault === 'newer' ? 'newer' : 'damaged');
    return {
      emblem: 'play',
      title: game.text('oops'),
      text: `${reason}\n${prompt(game, 'ForLevel', level)}`,
    };
  }
  if (!daily) {
    const title = picker.isShared ? game.text('sharedJar') : game.text('levelNumber', { level });
    return { emblem: 'play', title, text: start };
  }
  const score = dailyRecord(game.bestScores);
  const record = score > 0 ? [game.text('dailyRecord', { score })] : [];
  const lines = picker.isShared
    ? [daily, start]
    : [daily, ...runNote(game, dailies, daily), ...record, start];
  return { emblem: 'play', title: game.text('daily'), text: lines.join('\n') };
}

export function cardFor(situation: Situation): Card | undefined {
  const { game } = situation;
  if (game.status === 'waiting') return waitingCard(situation);
  if (game.status !== 'paused') return undefined;
  return { emblem: 'pause', title: game.text('paused'), text: prompt(game, 'ToGoOn') };
}

function promptsFor({ game, picker, offer }: Situation): Ending['prompts'] {
  const { result, level } = game.state;
  if (result === 'cleared') {
    const isLast = picker.level === levelCount && level === levelCount;
    return [{ emblem: 'play', text: prompt(game, isLast ? 'ToReplay' : 'ForLevel', picker.level) }];
  }
  if (picker.isOutOfDate) return [{ emblem: 'play', text: prompt(game, 'ForToday') }];
  const retry = { emblem: 'again', text: prompt(game, 'ToRetry') } as const;
  if (!offer) return [retry];
  const values = { speed: game.text(offer), key: game.controlName('speed') };
  const text = game.text(game.device === 'touch' ? 'tapForSlower' : 'keyForSlower', values);
  return [retry, { emblem: 'slower', text }];
}

export function endingFor(situation: Situation): Ending | undefined {
  const { game, picker, dailies } = situation;
  const { result, score } = game.state;
  if (game.status !== 'over') return undefined;
  const notes = [game.isNewBest ? game.text('newBest') : `${game.text('best')} ${game.best}`];
  const ending = {
    isWin: result === 'cleared',
    title: game.text(result ?? 'full'),
    score,
    notes,
    prompts: promptsFor(situation),
  };
  const date = picker.clearedDaily;
  if (!date) return ending;
  const cleared = [...dailies, date];
  return { ...ending, notes: [...notes, ...runNote(game, cleared, date)], days: weekUpTo(cleared, date) };
}

/** The same for a screen reader. */
export function noticeInWords(situation: Situation): string[] {
  const [card, ending] = [cardFor(situation), endingFor(situation)];
  if (ending) return [ending.title, ...ending.notes, ...ending.prompts.map(({ text }) => text)];
  return [card?.title, card?.text].flatMap((line) => line ?? []);
}
