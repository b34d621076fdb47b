import type { Frame } from '../../shared/handheld/cartridge.ts';
import type { Surface } from '../../shared/screen/index.ts';
import type { Editor } from '../editor/editor.ts';
import { effectSteps, openingState } from '../engine/game.ts';
import { roles, type MirrorDeliveryState } from '../engine/state.ts';
import { stepsPerSecond, worldWidth } from '../engine/world.ts';
import type { LevelList } from '../library/level-list.ts';
import type { Words } from '../messages.ts';
import type { MirrorDeck, Players } from '../types.ts';
import { paintListCard, paintPauseCard, paintResultCard } from './cards.ts';
import { paintHint } from './hints.ts';
import { fitted, paintFootnote } from './lettering.ts';
import { paintStatus, paintStatusBar, paintStreet } from './street.ts';
import { paintWorkbench } from './workbench.ts';

export interface View {
  deck: MirrorDeck;
  words: Words;
  players: Players;
  frame: Frame;
}

/** In seconds after the end: the last shards fall, the card comes up, and the winner dances. */
const result = { cardAt: 0.6, danceUntil: 3, beat: 0.25 };

function sinceEnd({ deck, frame }: View): number {
  const { endedAt } = deck.run;
  return frame.still || deck.reducedMotion || endedAt === undefined
    ? result.danceUntil
    : Math.min(frame.time - endedAt, result.danceUntil);
}

export function isCelebrating(view: View): boolean {
  return view.deck.run.status === 'over' && sinceEnd(view) < result.danceUntil;
}

/** The engine stops at the end, so the last effects are aged here. */
function settled(state: MirrorDeliveryState, seconds: number): MirrorDeliveryState {
  if (state.phase !== 'over') return state;
  const aged = state.effects.map((effect) => ({
    ...effect,
    age: effect.age + Math.floor(seconds * stepsPerSecond),
  }));
  return { ...state, shots: [], effects: aged.filter(({ age }) => age < effectSteps) };
}

function paintRun(surface: Surface, view: View): MirrorDeliveryState {
  const { deck, frame } = view;
  const state = settled(deck.run.engine.state, sinceEnd(view));
  paintStreet(surface, {
    state,
    fraction: state.phase === 'over' ? 1 : frame.fraction,
    calm: deck.reducedMotion,
  });
  return state;
}

export function paintListScene(surface: Surface, view: View, list: LevelList, tally: string): void {
  const { deck, words, players } = view;
  if (deck.run.isDemo) paintRun(surface, view);
  else paintStreet(surface, { state: openingState(list.chosen.level), fraction: 1, calm: true });
  paintStatusBar(surface);
  surface.text(fitted(deck.text('pressStart'), 300, 'bold'), 8, 4, { font: 'bold' });
  surface.text(fitted(tally, 300), worldWidth - 8, 4, { align: 'right' });
  paintListCard(surface, list, players, words);
  paintFootnote(surface, words('listKeys'), list.notice);
}

export function paintEditorScene(surface: Surface, { words }: View, { draft, notice }: Editor): void {
  paintStreet(surface, { state: openingState(draft.level), fraction: 1, calm: true });
  paintWorkbench(surface, draft, words);
  paintFootnote(surface, words('editorKeys'), notice);
}

export function paintPlayScene(surface: Surface, view: View, isTest: boolean): void {
  const { deck, words, players } = view;
  const state = paintRun(surface, view);
  paintStatus(surface, state, fitted(state.map.name, 420, 'bold'));
  if (deck.run.status === 'paused') paintPauseCard(surface, deck.text('paused'), words('pausedKeys'));
  else if (state.phase === 'over') {
    const seconds = sinceEnd(view);
    const beat = Math.floor(seconds / result.beat);
    if (seconds >= result.cardAt)
      paintResultCard(surface, state, beat, words(isTest ? 'testKeys' : 'overKeys'), words);
  } else if (state.level === 0) {
    for (const role of roles)
      if (players === role || players === 'both') paintHint(surface, state, role, words);
  }
}
