/** Everything with words on it. The words are handed in, so the pictures know no language. */
import type { VectorScreen } from '../../shared/game.ts';
import type { BehaviourName, RimConfig } from '../engine/index.ts';
import { drawClouds } from './backdrop.ts';
import { enemyColor } from './enemies.ts';
import { outlineOf } from './outlines.ts';
import { drawPicture, sceneOf, type Subject } from './picture.ts';
import { weights } from './shapes.ts';
import { drawOutline, restingCamera, type Camera } from './stage.ts';

/** The smallest letters. On a small phone they are a little over 9 px high. */
const small = 0.07;

function inset(zoom: number, y: number): Camera {
  return { ...restingCamera, zoom, shift: { x: 0, y } };
}

export function drawPlay(screen: VectorScreen, subject: Subject, message: string): void {
  drawPicture(screen, subject);
  screen.text(message, { color: subject.game.palette.text, y: -0.895, height: small });
}

/** Words across a dimmed picture. */
export function drawBanner(screen: VectorScreen, subject: Subject, title: string, prompt: string): void {
  const { text, shot } = subject.game.palette;
  screen.strength = 0.3;
  drawPicture(screen, subject);
  screen.strength = 1;
  screen.text(title, { color: text, y: -0.04, height: 0.15 });
  screen.text(prompt, { color: shot, y: 0.2, height: small });
}

export interface MenuPage {
  rows: { label: string; value: string }[];
  /** An index into `rows`. */
  chosen: number;
  note: string;
}

const lastRowY = 0.72;
const rowPitch = 0.14;
const valueX = 0.36;

/** What a tap on the menu means: the row that it is on, and which way it changes the value, if at all. */
export function menuHit(
  { x, y }: { x: number; y: number },
  rows: number,
): { row: number; way: number } | undefined {
  const row = rows - 1 - Math.round((lastRowY - y) / rowPitch);
  return row >= 0 && row < rows ? { row, way: x < -0.2 ? 0 : Math.sign(x - valueX) } : undefined;
}

/** The demo, over the choices. */
export function drawMenu(screen: VectorScreen, subject: Subject, { rows, chosen, note }: MenuPage): void {
  const { text, shot, claw } = subject.game.palette;
  const top = lastRowY - (rows.length - 1) * rowPitch;
  const zoom = (top + 0.72) / 2;
  drawPicture(screen, subject, inset(zoom, zoom - 0.88));
  rows.forEach(({ label, value }, at) => {
    const line = { color: at === chosen ? claw : text, y: top + at * rowPitch, height: small };
    screen.text(label, { ...line, x: -0.84, align: 'left', maxWidth: 0.62 });
    screen.text(value, { ...line, x: valueX, maxWidth: 0.78 });
    if (at !== chosen) return;
    screen.text('<', { ...line, x: valueX - 0.47 });
    screen.text('>', { ...line, x: valueX + 0.47 });
  });
  screen.text(note, { color: shot, y: 0.885, height: small });
}

export interface ScoresPage {
  title: string;
  /** One for each place, with nothing in those that nobody holds. */
  places: ({ initials: string; score: number; level: string; isNew: boolean } | undefined)[];
  prompt: string;
}

export function drawScores(
  screen: VectorScreen,
  subject: Subject,
  { title, places, prompt }: ScoresPage,
): void {
  const { text, shot, claw, web } = subject.game.palette;
  if (subject.look === 'neon') drawClouds(sceneOf(screen, subject));
  screen.text(title, { color: shot, y: -0.85, height: 0.085 });
  for (const y of [-0.73, 0.77])
    screen.pen(web ?? text, weights.plain).trace([-0.86, 0.86].map((x) => ({ x, y })));
  places.forEach((place, at) => {
    const line = {
      color: place?.isNew ? claw : text,
      y: -0.61 + at * 0.14,
      height: small,
      align: 'right',
    } as const;
    screen.strength = place ? 1 : 0.35;
    if (place?.isNew) screen.text('>', { ...line, x: -0.86 });
    screen.text(String(at + 1), { ...line, x: -0.69 });
    screen.text(place?.initials ?? '---', { ...line, x: -0.54, align: 'left', maxWidth: 0.25 });
    screen.text(String(place?.score ?? '-'), { ...line, x: 0.42, maxWidth: 0.66 });
    screen.text(place?.level ?? '', { ...line, x: 0.84, maxWidth: 0.34 });
  });
  screen.strength = 1;
  screen.text(prompt, { color: shot, y: 0.885, height: small });
}

/** The first kind of each behaviour in a game, in the order of meeting, with the level where that happens. */
export function debutsOf({ levels, kinds }: RimConfig): Map<BehaviourName, { kind: string; level: number }> {
  const debuts: ReturnType<typeof debutsOf> = new Map();
  levels.forEach(({ enemies }, index) => {
    for (const [kind, count] of Object.entries(enemies)) {
      const { behaviour } = kinds[kind]!;
      if (count > 0 && !debuts.has(behaviour)) debuts.set(behaviour, { kind, level: index + 1 });
    }
  });
  return debuts;
}

/** The game's enemies stand either side of the last web. Those that the run did not come to are unlit. */
function drawParade(screen: VectorScreen, subject: Subject): void {
  const { config, state, palette } = subject.game;
  const scene = sceneOf(screen, subject);
  const debuts = [...debutsOf(config).values()];
  const ranks = Math.ceil(debuts.length / 2);
  debuts.forEach(({ kind: name, level }, at) => {
    const kind = config.kinds[name]!;
    const center = { x: at % 2 ? 0.7 : -0.7, y: -0.36 + (Math.floor(at / 2) - (ranks - 1) / 2) * 0.2 };
    const size = kind.behaviour === 'ufo' ? 0.105 : -0.105;
    const isMet = level <= state.level || state.loops > 0;
    screen.strength = isMet ? 1 : 0.25;
    const placement = { center, across: { x: 0.105, y: 0 }, inward: { x: 0, y: size } };
    drawOutline(scene, outlineOf(name, kind), placement, isMet ? enemyColor(palette, name, kind) : 'steel');
  });
  screen.strength = 1;
}

export interface EndingPage {
  title: string;
  score: number;
  /** Under the score: the best and the level, and the other player's score. */
  facts: string[];
  /** A place in the table that is being signed. */
  signature?: { label: string; initials: string; cursor: number };
  prompt: string;
}

export function drawEnding(screen: VectorScreen, subject: Subject, page: EndingPage): void {
  const { title, score, facts, signature, prompt } = page;
  const { text, shot, claw } = subject.game.palette;
  drawPicture(screen, subject, inset(0.33, -0.36));
  screen.actors(() => drawParade(screen, subject));
  screen.text(title, { color: text, y: -0.85, height: 0.1 });
  const drop = signature ? 0 : 0.06;
  screen.text(String(score), { color: claw, y: 0.18 + drop, height: signature ? 0.2 : 0.26 });
  facts.forEach((fact, at) =>
    screen.text(fact, { color: text, y: 0.4 + 2 * drop + at * 0.12, height: small }),
  );
  screen.text(prompt, { color: shot, y: 0.885, height: small });
  if (!signature) return;
  const y = 0.62 + 0.06 * (facts.length - 1);
  screen.text(signature.label, { color: text, x: -0.84, y, height: small, align: 'left', maxWidth: 1.04 });
  Array.from(signature.initials).forEach((letter, at) => {
    const [x, color] = [0.38 + at * 0.19, at === signature.cursor ? claw : shot];
    screen.text(letter, { color, x, y, height: 0.13 });
    const rule = screen.pen(color, at === signature.cursor ? weights.bold : weights.hair);
    rule.trace([-0.065, 0.065].map((reach) => ({ x: x + reach, y: y + 0.11 })));
  });
}
