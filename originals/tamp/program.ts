import type { Direction } from '../shared/engine/index.ts';
import type { Frame, Layout, PixelScreen, Program } from '../shared/game.ts';
import { lastLevel } from './engine/campaign/seams.ts';
import { createTamp, type Tamp, type TampEvent } from './engine/index.ts';
import { warningSeconds } from './engine/tuning.ts';
import { layout } from './layout.ts';
import { drawScreen, isStillEnding } from './screen/screen.ts';
import { soundFor } from './sounds.ts';
import type { TampGame, TampTypes } from './types.ts';

/** The first level that has all three wanderers. */
const demoLevel = 3;

const noticeSeconds = 1.6;

export class TampProgram implements Program<TampTypes> {
  readonly #game: TampGame;
  /** A word on the status line that passes by itself. */
  #notice: { message: TampTypes['message']; until: number } | undefined;
  readonly #lastPlayed = new Map<TampTypes['sound'], number>();

  constructor(game: TampGame) {
    this.#game = game;
  }

  createEngine(seed: number, purpose: 'play' | 'waiting'): Tamp {
    const { campaign = true } = this.#game.options;
    return createTamp({ seed, campaign, level: purpose === 'waiting' ? demoLevel : 1 });
  }

  layout(): Layout {
    return layout(this.#game);
  }

  update(frame: Frame): boolean {
    return isStillEnding(this.#game, frame);
  }

  draw(screen: PixelScreen, frame: Frame): void {
    drawScreen(screen, this.#game, frame);
  }

  screenLabel(): string {
    return this.#game.text('mine');
  }

  statusText(): string | undefined {
    const game = this.#game;
    const { cause, phase, hatch } = game.state;
    if (game.status !== 'playing') return undefined;
    if (cause) return game.text(cause);
    if (phase === 'cleared' || phase === 'ending') return game.text(phase);
    if (this.#notice && game.time < this.#notice.until) return game.text(this.#notice.message);
    return hatch.open ? game.text('hatch') : undefined;
  }

  isLifeLost(): boolean {
    return this.#game.state.phase === 'lost';
  }

  isWon(): boolean {
    const { seam, level } = this.#game.state;
    return seam !== undefined && level > lastLevel;
  }

  onRun(): void {
    this.#notice = undefined;
    this.#lastPlayed.clear();
  }

  onEvent(event: TampEvent): void {
    this.#playOnce(soundFor(event, this.#game.state));
    const notice = noticeOf(event);
    if (notice) this.#notice = { message: notice, until: this.#game.time + noticeSeconds };
    const announcement = announcementOf(this.#game, event);
    if (announcement) this.#game.announce(announcement);
  }

  onSwipe(direction: Direction | undefined): void {
    if (direction) this.#game.hold(direction);
    else this.#game.hold();
  }

  onTap(): boolean {
    const game = this.#game;
    const isInPlay = game.status === 'playing' && !game.isHeld;
    if (isInPlay) game.tap('charge');
    return isInPlay;
  }

  /** Four bricks that fall together make one sound, not one that is four times as loud. */
  #playOnce(sound: TampTypes['sound'] | undefined): void {
    const { time } = this.#game;
    if (!sound || this.#lastPlayed.get(sound) === time) return;
    this.#lastPlayed.set(sound, time);
    this.#game.play(sound);
  }
}

function noticeOf(event: TampEvent): TampTypes['message'] | undefined {
  if (event.type === 'blast' && event.chained) return 'chain';
  if (event.type === 'kill' && event.multiplier > 1) return 'chain';
  if (event.type === 'find') return event.kind;
  return event.type === 'hatch' || event.type === 'drown' ? event.type : undefined;
}

function announcementOf(game: TampGame, event: TampEvent): string | undefined {
  switch (event.type) {
    case 'find':
      return game.text(event.kind);
    case 'hatch':
    case 'drown':
      return game.text(event.type);
    case 'tick':
      return event.seconds === warningSeconds ? game.text('hurry', event) : undefined;
    case 'cleared':
      return game.text('bonus', event);
    case 'lost':
      return game.text('lost', { cause: game.text(event.cause), lives: event.lives });
    case 'seam':
      return `${game.text(event.name)}. ${game.text(`${event.name}Hint`)}`;
    case 'ending':
      return `${game.text('ending')}. ${game.text('endingNote', event)}. ${game.text('digOn', { key: game.controlName('charge') })}`;
    default:
      return undefined;
  }
}
