import type { PixelScreen } from '../../shared/game.ts';
import type { ZapState } from '../engine/state.ts';
import { paintAside, paintRinses } from './aside.ts';
import { paintBackdrop, paintEndingGround } from './backdrop.ts';
import { paintCard, paintToast, type Card } from './card.ts';
import { paintEnding, type Ending } from './ending.ts';
import { layoutOf } from './layout.ts';
import { artOf, type Look } from './looks.ts';
import { hopAt, paintPieces, type Stage } from './pieces.ts';
import { scatter } from './scenery.ts';
import { sparkSprite } from './sheet.ts';

export const confettiSeconds = 2.4;

export interface Scene {
  state: ZapState;
  look: Look;
  /** Beats of the tune so far, or `undefined` to stand still. */
  beat?: number;
  /** Seconds since the jar was cleared, while confetti falls. */
  cheering?: number;
  /** Shows the jar empty, while its board is still being proved. */
  empty?: boolean;
  card?: Card;
  /** Takes the whole screen, in place of the jar. */
  ending?: Ending;
  toast?: string;
}

function paintConfetti(screen: PixelScreen, { look }: Stage, seconds: number): void {
  const fallen = (seconds / confettiSeconds) * (2 * screen.height + 10);
  scatter(screen, 140, (x, y, index) => {
    const drift = 5 * Math.sin(4 * seconds + index);
    const top = y - screen.height - 10 + fallen * (1 + (index % 4) / 10);
    screen.sprite(sparkSprite(look, 1 + (index % 3)), x + drift, top);
  });
}

export function paintScene(screen: PixelScreen, scene: Scene): void {
  const { state, look, beat, cheering, empty, card, ending, toast } = scene;
  const layout = layoutOf(state.jar);
  const stage = { look, layout, beat };
  if (ending) {
    screen.layer('ending', `${look} ${ending.isWin}`, (layer) =>
      paintEndingGround(layer, artOf[look], ending.isWin),
    );
    if (cheering !== undefined) screen.actors(() => paintConfetti(screen, stage, cheering));
    paintEnding(screen, ending, stage);
  } else {
    screen.layer('backdrop', look, (layer) => paintBackdrop(layer, layout, artOf[look]));
    screen.actors(() => {
      if (empty) return;
      paintAside(screen, state, stage);
      paintRinses(screen, state, stage);
      paintPieces(screen, state, stage);
    });
    if (card) paintCard(screen, layout, card, hopAt(beat));
  }
  if (toast) paintToast(screen, toast);
}
