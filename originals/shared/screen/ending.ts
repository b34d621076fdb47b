import type { Frame, GameTypes } from '../handheld/definition.ts';
import type { Game } from '../handheld/game.ts';
import type { Point } from '../engine/direction.ts';
import { capHeight, lineHeight, textWidth, wrapText, type Font } from './font.ts';
import type { Ink } from './palette.ts';
import type { Size } from './screen.ts';
import type { PixelScreen } from './surface.ts';

export interface Ending {
  /** Unless given, "New best" or "Game over". */
  title?: string;
  /** Of the title and its rules. */
  color?: Ink;
  /** What covers the last picture of the run. */
  ground?: Ink;
  /** A line or two under the title, such as how it ended. */
  note?: string;
  /** The large figure. Unless given, the score. */
  score?: number | string;
  /** The line under the figure. Unless given, the best score. */
  best?: string;
  /** What to press. Unless given, `game.prompt`. */
  prompt?: string;
  /** How many times life size the small words are. */
  scale?: number;
  /** Draws the game's own art in the room between the title and the score. */
  art?(screen: PixelScreen, box: Point & Size): void;
}

const fadeSeconds = 0.3;

/** The prompt waits until a press would do something. */
const promptSeconds = 0.9;

function largestScale(text: string, most: number, width: number, font: Font): number {
  return Math.max(1, Math.min(most, Math.floor(width / textWidth(text, font))));
}

/** Covers the whole pixel screen with a run's result: a title, the game's art, the score, the best and what to press. */
export function drawEnding<Types extends GameTypes>(
  screen: PixelScreen,
  game: Game<Types>,
  { sinceEnd, still }: Frame,
  ending: Ending = {},
): void {
  const { width, height, print } = screen;
  const { score: points } = game.state;
  const {
    title = game.text(game.isNewBest ? 'newBest' : 'gameOver'),
    color = game.isNewBest ? 'yellow' : 'lit',
    ground = print ? 'glass' : 'night',
    note = '',
    score = points,
    best = points === undefined
      ? ''
      : game.isNewBest && ending.title
        ? game.text('newBest')
        : `${game.text('best')} ${game.best}`,
    prompt = game.prompt,
    scale = width < 400 ? 1 : 2,
  } = ending;
  const seconds = still || game.reducedMotion ? Infinity : sinceEnd / (game.options.pace ?? 1);
  screen.origin = { x: 0, y: 0 };
  screen.rect(0, 0, width, height, ground, Math.min(seconds / fadeSeconds, 1));
  if (seconds < fadeSeconds) return;

  const [margin, gap] = [Math.round(height / 18), 5 * scale];
  const room = width - 2 * margin;
  const ink = (wanted: Ink): Ink => (print ? 'black' : wanted);
  // The tall font keeps small words 9 px high on a phone.
  const write = (text: string, y: number, tint: Ink, size: number, font: Font = 'tall'): void =>
    void screen.text(text, width / 2, y, { color: ink(tint), scale: size, font, align: 'center' });
  const linesOf = (text: string): string[] => (text ? wrapText(text, room / scale) : []);
  const lineStep = lineHeight * scale;

  const titleScale = largestScale(title, 2 * scale, room, 'bold');
  let top = margin;
  screen.actors(() => write(title, top, color, titleScale, 'bold'));
  top += capHeight * titleScale + gap;
  screen.rect(margin, top, room, scale, ink(color), 0.5);
  top += scale + gap;
  for (const line of linesOf(note)) {
    write(line, top, 'silver', scale);
    top += lineStep;
  }

  let bottom = height - margin + gap;
  for (const line of linesOf(prompt).reverse()) {
    bottom -= lineStep;
    if (seconds >= promptSeconds) write(line, bottom, 'lit', scale);
  }
  bottom -= scale + gap;
  screen.rect(margin, bottom, room, scale, ink(color), 0.5);
  if (best) write(best, (bottom -= lineStep), game.isNewBest ? 'yellow' : 'silver', scale);
  if (score !== undefined) {
    const figureScale = largestScale(String(score), (height < 170 ? 3 : 4) * scale, room, 'bold');
    write(String(score), (bottom -= capHeight * figureScale + gap), 'white', figureScale, 'bold');
  }
  ending.art?.(screen, { x: margin, y: top, width: room, height: Math.max(bottom - gap - top, 0) });
}
