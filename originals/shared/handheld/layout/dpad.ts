import { html, type TemplateResult } from 'lit';
import '../../../../kit/parts/dpad/dpad.ts';
import { directions, type Direction } from '../../engine/direction.ts';
import { sessionOf } from '../create-game.ts';
import type { GameTypes } from '../definition.ts';
import type { Game } from '../game.ts';

export interface DpadOptions {
  /** A thumb between two keys holds both. */
  diagonals?: boolean;
  /** The control behind each key, if it is not named after its direction. */
  controls?: Record<Direction, string>;
}

/** Four keys in a round well, which a thumb can slide across. They sink with their keyboard twins. */
export function dpad<Types extends GameTypes>(game: Game<Types>, options: DpadOptions = {}): TemplateResult {
  const { controls } = sessionOf(game);
  const controlFor = (direction: Direction): string => options.controls?.[direction] ?? direction;
  const follow = (event: CustomEvent<{ direction: Direction }>): void => {
    const { direction } = event.detail;
    event.stopPropagation();
    controls.hold(event.type === 'dt-direction-press' ? [controlFor(direction)] : [], `dpad ${direction}`);
  };
  return html`<dt-dpad
    tabindex="-1"
    ?diagonals=${options.diagonals}
    held=${directions.filter((direction) => controls.isDown(controlFor(direction))).join(' ')}
    up-label=${game.text('up')}
    right-label=${game.text('right')}
    down-label=${game.text('down')}
    left-label=${game.text('left')}
    @dt-direction-press=${follow}
    @dt-direction-release=${follow}
  ></dt-dpad>`;
}
