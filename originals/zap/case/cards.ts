import type { Deck } from '../../shared/handheld/deck.ts';
import { levelCount } from '../engine/dealer.ts';
import type { Card } from '../screen/card.ts';
import type { Shelf } from '../shelf.ts';
import type { ZapTypes } from '../types.ts';

function waitingCard(deck: Deck<ZapTypes>, { proving, isShared }: Shelf): Card {
  const { level, daily } = deck.run.engine.state;
  const tap = deck.text('tapToStart');
  if (!proving.done) return { title: deck.text('mixing') };
  if (proving.fault) {
    const reason = deck.text(proving.fault === 'newer' ? 'newer' : 'damaged');
    return {
      emblem: 'play',
      title: deck.text('oops'),
      text: `${reason}\n\n${deck.text('tapForLevel', { level })}`,
    };
  }
  if (daily) return { emblem: 'play', title: deck.text('daily'), text: `${daily}\n${tap}` };
  return {
    emblem: 'play',
    title: isShared ? deck.text('sharedJar') : deck.text('levelNumber', { level }),
    text: tap,
  };
}

/** What the screen says over the jar, in every status but playing. */
export function cardFor(deck: Deck<ZapTypes>, shelf: Shelf): Card | undefined {
  const { status, engine } = deck.run;
  if (status === 'playing') return undefined;
  if (status === 'waiting') return waitingCard(deck, shelf);
  if (status === 'paused')
    return { emblem: 'pause', title: deck.text('paused'), text: deck.text('tapToGoOn') };
  if (engine.state.result !== 'cleared')
    return { emblem: 'again', title: deck.text('full'), text: deck.text('tapToRetry') };
  const { level } = shelf;
  const isLast = level === levelCount && engine.state.level === level;
  const text = isLast ? deck.text('tapToReplay') : deck.text('tapForLevel', { level });
  return { emblem: 'play', title: deck.text('cleared'), text };
}
