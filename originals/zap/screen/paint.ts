import type { Surface } from '../../shared/screen/index.ts';
import type { ZapState } from '../engine/state.ts';
import { paintAside } from './aside.ts';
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

function paintConfetti(surface: Surface, { look }: Stage, seconds: number): void {
  const fallen = (seconds / confettiSeconds) * (2 * surface.height + 10);
  scatter(surface, 140, (x, y, index) => {
    const drift = 5 * Math.sin(4 * seconds + index);
    const top = y - surface.height - 10 + fallen * (1 + (index % 4) / 10);
    surface.sprite(sparkSprite(look, 1 + (index % 3)), x + drift, top);
  });
}

export function paintScene(surface: Surface, scene: Scene): void {
  const { state, look, beat, cheering, empty, card, ending, toast } = scene;
  const layout = layoutOf(state.jar);
  const stage = { look, layout, beat };
  if (ending) {
    surface.layer('ending', `${look} ${ending.isWin}`, (layer) =>
      paintEndingGround(layer, artOf[look], ending.isWin),
    );
    if (cheering !== undefined) surface.actors(() => paintConfetti(surface, stage, cheering));
    paintEnding(surface, ending, stage);
  } else {
    surface.layer('backdrop', look, (layer) => paintBackdrop(layer, layout, artOf[look]));
    surface.actors(() => {
      if (empty) return;
      paintAside(surface, state, stage);
      paintPieces(surface, state, stage);
    });
    if (card) paintCard(surface, layout, card, hopAt(beat));
  }
  if (toast) paintToast(surface, layout, toast);
}
