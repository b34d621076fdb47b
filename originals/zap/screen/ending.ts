/** The whole screen after a try: the mascots in their scenery, the score, the best and what to press. */
import { clamp } from '../../shared/engine/index.ts';
import { textWidth, type Ink, type Size, type PixelScreen } from '../../shared/game.ts';
import { colours, joinedLeft, joinedRight } from '../engine/jar.ts';
import { paintPlate } from './card.ts';
import { emblems, star, type Emblem } from './emblems.ts';
import { mascotSize, mascotSprite } from './mascot.ts';
import { hopAt, type Stage } from './pieces.ts';
import { pieceSprite, tile } from './sheet.ts';
import { paintWords, plainInk, setWords } from './words.ts';

interface Prompt {
  emblem: Emblem;
  text: string;
}

export interface Ending {
  isWin: boolean;
  title: string;
  score: number;
  /** Lines under the score, such as the best. */
  notes: string[];
  /** For a daily, whether each of the last days was cleared, with this one last. */
  days?: boolean[];
  /** What can be pressed next. */
  prompts: Prompt[];
}

const margin = 8;
const titleHeight = 21;
const podiumHeight = mascotSize + 2 * tile;
const scoreHeight = 42;
const daysHeight = 21;

/** A stripe of the ending, and how to paint it from a row down. */
interface Band {
  height: number;
  prompt?: Prompt;
  paint(screen: PixelScreen, top: number, stage: Stage): void;
}

/** As large as fits, with a shadow, since it stands on the scenery. */
function paintTitle(screen: PixelScreen, text: string, top: number, color: Ink): void {
  const scale = clamp(Math.floor((screen.width - 2 * margin) / textWidth(text, 'bold')), 1, 3);
  const style = { font: 'bold', align: 'center', scale, outline: 'black' } as const;
  const y = top + (titleHeight - 7 * scale) / 2;
  screen.text(text, screen.width / 2, y + 2, { ...style, color: 'black' });
  screen.text(text, screen.width / 2, y, { ...style, color });
}

/** The mascots on a podium of capsules. After a win they cheer, under stars. */
function paintPodium(screen: PixelScreen, isWin: boolean, { look, beat }: Stage, top: number): void {
  colours.forEach((colour, place) => {
    const left = screen.width / 2 + (place - 1) * (mascotSize + 12) - tile;
    const steps = place === 1 ? 2 : 1;
    for (let step = 1; step <= steps; step++) {
      const y = top + podiumHeight - step * tile;
      screen.sprite(pieceSprite(look, (1 + ((colour + step) % 3)) | joinedRight), left, y);
      screen.sprite(pieceSprite(look, (1 + ((colour + step + 1) % 3)) | joinedLeft), left + tile, y);
    }
    const hop = beat ? 3 * hopAt(beat + place / 3) : 0;
    const y = top + podiumHeight - steps * tile - mascotSize + 1;
    screen.sprite(mascotSprite(look, colour, isWin ? 'beaming' : 'smiling'), left, y - hop);
    if (isWin && place !== 1) screen.sprite(star, left + 8 + (place - 1) * 30, y - 6 - hop);
  });
}

function paintDays(screen: PixelScreen, days: boolean[], top: number): void {
  days.forEach((isCleared, index) => {
    const x = screen.width / 2 + (index - (days.length - 1) / 2) * (star.width + 4);
    if (isCleared) screen.sprite(star, x - star.width / 2, top);
    else screen.disc(Math.round(x), top + 8, 4, 'slate');
  });
}

function resultBand(width: number, { score, notes, days }: Ending): Band {
  const words = setWords(notes.join('\n'), width - 8, notes.length + 1);
  const height = 4 + scoreHeight + words.height + (days ? daysHeight : 0);
  return {
    height,
    paint(screen, top) {
      const color = screen.print ? 'black' : 'yellow';
      paintPlate(screen, margin, top, width, height);
      screen.text(String(score), screen.width / 2, top + 8, {
        font: 'bold',
        align: 'center',
        scale: 4,
        color,
      });
      paintWords(screen, words, screen.width / 2, top + scoreHeight + 2, plainInk(screen));
      if (days) paintDays(screen, days, top + height - daysHeight);
    },
  };
}

function promptBand(width: number, prompt: Prompt): Band {
  const picture = emblems[prompt.emblem];
  const words = setWords(prompt.text, width - picture.width - 14, 3);
  const height = Math.max(words.height + 7, picture.height + 8);
  const left = margin + ((width - picture.width - 6 - words.width) >> 1);
  return {
    height,
    prompt,
    paint(screen, top) {
      const middle = left + picture.width + 6 + words.width / 2;
      paintPlate(screen, margin, top, width, height);
      screen.sprite(picture, left, top + (height - picture.height) / 2);
      paintWords(screen, words, middle, top + (height - words.height + 5) / 2, 'lit');
    },
  };
}

/** Every band with its top row, spread evenly down the picture. */
function arrange(size: Size, ending: Ending): (Band & { top: number })[] {
  const { isWin, title, prompts } = ending;
  const heading: Band = {
    height: titleHeight,
    paint: (screen, top) => paintTitle(screen, title, top, isWin ? 'yellow' : 'cyan'),
  };
  const podium: Band = {
    height: podiumHeight,
    paint: (screen, top, stage) => screen.actors(() => paintPodium(screen, isWin, stage, top)),
  };
  const width = size.width - 2 * margin;
  const plates = [resultBand(width, ending), ...prompts.map((prompt) => promptBand(width, prompt))];
  const spareFor = (bands: Band[]): number =>
    bands.reduce((spare, { height }) => spare - height, size.height);
  const all = [heading, podium, ...plates];
  // The words matter more than the mascots, when a translation leaves no room for both.
  const bands = spareFor(all) >= 4 * all.length ? all : [heading, ...plates];
  const gap = clamp(Math.floor(spareFor(bands) / (bands.length + 2)), 3, 12);
  let next = Math.max(2, (spareFor(bands) - gap * (bands.length - 1)) >> 1);
  return bands.map((band) => {
    const top = next;
    next += band.height + gap;
    return { ...band, top };
  });
}

/** The prompt that lies on a row of the picture, if any. */
export function promptAt(size: Size, ending: Ending, y: number): Prompt | undefined {
  return arrange(size, ending).find(({ top, height }) => y >= top && y < top + height)?.prompt;
}

export function paintEnding(screen: PixelScreen, ending: Ending, stage: Stage): void {
  for (const band of arrange(screen, ending)) band.paint(screen, band.top, stage);
}
