/** The whole screen after a try: the mascots in their scenery, the score, the best and what to press. */
import { textWidth, type Ink, type Surface } from '../../shared/screen/index.ts';
import { colours, joinedLeft, joinedRight } from '../engine/jar.ts';
import { paintPlate } from './card.ts';
import { emblems, star, type Emblem } from './emblems.ts';
import { mascotSize, mascotSprite } from './mascot.ts';
import { hopAt, type Stage } from './pieces.ts';
import { pieceSprite, tile } from './sheet.ts';
import { paintWords, plainInk, setWords } from './words.ts';

export interface Ending {
  isWin: boolean;
  title: string;
  score: number;
  /** Lines under the score, such as the best. */
  notes: string[];
  /** For a daily, whether each of the last days was cleared, with this one last. */
  days?: boolean[];
  /** What can be pressed next. */
  prompts: { emblem: Emblem; text: string }[];
}

const margin = 8;
const titleHeight = 21;
const podiumHeight = mascotSize + 2 * tile;
const scoreHeight = 42;
const daysHeight = 21;

/** A stripe of the ending: how tall it is, and how to paint it from a row down. */
type Band = [height: number, paint: (top: number) => void];

/** As large as fits, with a shadow, since it stands on the scenery. */
function paintBanner(surface: Surface, text: string, top: number, largest: number, color: Ink): void {
  const scale = Math.max(
    1,
    Math.min(largest, Math.floor((surface.width - 2 * margin) / textWidth(text, 'bold'))),
  );
  const style = { font: 'bold', align: 'center', scale, outline: 'black' } as const;
  const y = top + (7 * (largest - scale)) / 2;
  surface.text(text, surface.width / 2, y + 2, { ...style, color: 'black' });
  surface.text(text, surface.width / 2, y, { ...style, color });
}

/** The mascots on a podium of capsules. After a win they cheer, under stars. */
function paintPodium(surface: Surface, isWin: boolean, { look, beat }: Stage, top: number): void {
  colours.forEach((colour, place) => {
    const left = surface.width / 2 + (place - 1) * (mascotSize + 12) - tile;
    const steps = place === 1 ? 2 : 1;
    for (let step = 1; step <= steps; step++) {
      const y = top + podiumHeight - step * tile;
      surface.sprite(pieceSprite(look, (1 + ((colour + step) % 3)) | joinedRight), left, y);
      surface.sprite(pieceSprite(look, (1 + ((colour + step + 1) % 3)) | joinedLeft), left + tile, y);
    }
    const hop = beat ? 3 * hopAt(beat + place / 3) : 0;
    const y = top + podiumHeight - steps * tile - mascotSize + 1;
    surface.sprite(mascotSprite(look, colour, isWin ? 'beaming' : 'smiling'), left, y - hop);
    if (isWin && place !== 1) surface.sprite(star, left + 8 + (place - 1) * 30, y - 6 - hop);
  });
}

function paintDays(surface: Surface, days: boolean[], top: number): void {
  days.forEach((isCleared, index) => {
    const x = surface.width / 2 + (index - (days.length - 1) / 2) * (star.width + 4);
    if (isCleared) surface.sprite(star, x - star.width / 2, top);
    else surface.disc(Math.round(x), top + 8, 4, 'slate');
  });
}

function resultBand(surface: Surface, { score, notes, days }: Ending): Band {
  const width = surface.width - 2 * margin;
  const words = setWords(notes.join('\n'), width - 8, notes.length);
  const height = 4 + scoreHeight + words.height + (days ? daysHeight : 0);
  return [
    height,
    (top) => {
      paintPlate(surface, margin, top, width, height);
      const style = {
        font: 'bold',
        align: 'center',
        scale: 4,
        color: surface.print ? 'black' : 'yellow',
      } as const;
      surface.text(String(score), surface.width / 2, top + 8, style);
      paintWords(surface, words, surface.width / 2, top + scoreHeight + 2, plainInk(surface));
      if (days) paintDays(surface, days, top + height - daysHeight);
    },
  ];
}

function promptBand(surface: Surface, { emblem, text }: Ending['prompts'][number]): Band {
  const [picture, width] = [emblems[emblem], surface.width - 2 * margin];
  const words = setWords(text, width - picture.width - 16, 2);
  const height = Math.max(words.height + 7, picture.height + 8);
  const left = (surface.width - picture.width - 6 - words.width) >> 1;
  return [
    height,
    (top) => {
      paintPlate(surface, margin, top, width, height);
      surface.sprite(picture, left, top + (height - picture.height) / 2);
      const middle = left + picture.width + 6 + words.width / 2;
      paintWords(surface, words, middle, top + (height - words.height + 5) / 2, 'lit');
    },
  ];
}

export function paintEnding(surface: Surface, ending: Ending, stage: Stage): void {
  const { isWin, title, prompts } = ending;
  const heading: Band = [
    titleHeight,
    (top) => paintBanner(surface, title, top, 3, isWin ? 'yellow' : 'cyan'),
  ];
  const podium: Band = [podiumHeight, (top) => surface.actors(() => paintPodium(surface, isWin, stage, top))];
  const plates = [resultBand(surface, ending), ...prompts.map((prompt) => promptBand(surface, prompt))];
  const spareFor = (bands: Band[]): number =>
    bands.reduce((spare, [height]) => spare - height - 4, surface.height);
  // The words matter more than the mascots, when a translation leaves no room for both.
  const bands =
    spareFor([heading, podium, ...plates]) >= 0 ? [heading, podium, ...plates] : [heading, ...plates];
  const spare = Math.max(0, spareFor(bands));
  const gap = 4 + Math.min(8, Math.floor(spare / (bands.length + 4)));
  let top = 2 + ((spare - (gap - 4) * (bands.length - 1)) >> 1);
  for (const [height, paint] of bands) {
    paint(top);
    top += height + gap;
  }
}
