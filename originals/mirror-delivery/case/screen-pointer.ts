import type { Point } from '../../shared/engine/direction.ts';
import { followPointer } from '../../shared/handheld/input/pointer.ts';
import type { PixelPanel } from '../../shared/screen/index.ts';
import type { Editor } from '../editor/editor.ts';
import { listCard } from '../screen/cards.ts';
import type { MirrorDeck } from '../types.ts';
import type { CrowControls } from './crow-controls.ts';

const rightButton = 2;

function pointOf(event: MouseEvent): Point {
  return (event.currentTarget as PixelPanel).pointAt(event);
}

/** The level card's ends turn the list, and its foot changes the players. Anywhere else starts. */
function listControlAt({ x, y }: Point): string {
  const [across, down] = [(x - listCard.x) / listCard.width, (y - listCard.y) / listCard.height];
  if (across < 0 || across > 1 || down < 0 || down > 1) return 'start';
  if (across < 0.2) return 'previous';
  return across > 0.8 ? 'next' : down > 0.5 ? 'players' : 'start';
}

/** What a mouse or a finger does on the screen itself, in each scene. */
export class ScreenPointer {
  readonly #deck: MirrorDeck;
  readonly #crow: CrowControls;
  readonly #editor: () => Editor | undefined;
  #isTouch = false;
  /** A click counts only if it began on a menu, so the last shot of a game does not start the next. */
  #beganOnMenu = false;

  constructor(deck: MirrorDeck, crow: CrowControls, editor: () => Editor | undefined) {
    this.#deck = deck;
    this.#crow = crow;
    this.#editor = editor;
  }

  readonly move = (event: PointerEvent): void => {
    const { status, held } = this.#deck.run;
    if (status === 'playing') this.#crow.pointAt(pointOf(event));
    else if (!held) this.#editor()?.point(pointOf(event));
  };

  readonly down = (event: PointerEvent): void => {
    const editor = this.#editor();
    const { run } = this.#deck;
    this.#isTouch = event.pointerType === 'touch';
    this.#beganOnMenu = !editor && (run.status === 'waiting' || run.status === 'paused');
    if (!editor) return this.move(event);
    run.held = false;
    editor.pointerDown(pointOf(event), event.button === rightButton);
    followPointer(event, { end: () => editor.pointerUp() });
  };

  /** A second button pressed while one is down fires no `pointerdown`, so buttons are read from `mousedown`. */
  readonly mouseDown = ({ button }: MouseEvent): void => {
    const control = button === 0 ? 'shoot' : button === rightButton ? 'peck' : undefined;
    if (control && !this.#isTouch && this.#deck.run.status === 'playing')
      this.#deck.controls.tap(control, 'mouse');
  };

  readonly click = (event: MouseEvent): void => {
    const { controls, run } = this.#deck;
    if (this.#beganOnMenu)
      controls.tap(run.status === 'waiting' ? listControlAt(pointOf(event)) : 'start', 'tap');
  };
}
