/** Puts each scene's picture together. */
import type { Point } from '../../shared/engine/index.ts';
import type { Frame } from '../../shared/game.ts';
import { controlNames } from '../advice.ts';
import type { Editor } from '../editor/editor.ts';
import { formatTime } from '../editor/fields.ts';
import { effectSteps, openingState } from '../engine/game.ts';
import { soloRole, type Seats } from '../engine/seats.ts';
import type { MirrorDeliveryState } from '../engine/state.ts';
import { stepsPerSecond } from '../engine/world.ts';
import type { Menus } from '../menus.ts';
import type { Results } from '../results.ts';
import type { MirrorGame } from '../types.ts';
import { paintListCard, paintPauseCard } from './cards.ts';
import { paintEnding } from './ending.ts';
import { formats } from './format.ts';
import { paintBearings, paintMishaps, paintStatus } from './hud.ts';
import type { Overlay } from './overlay.ts';
import { paintSign, type HungSign } from './signs.ts';
import { paintStreet } from './street.ts';
import { paintBrushes, paintCursor } from './workbench.ts';

export interface View {
  game: MirrorGame;
  frame: Frame;
  overlay: Overlay;
  /** Where the camera has the world's corner. */
  origin: Point;
  menus: Menus;
  results: Results;
}

/** In seconds after the end: the last shards fall, the ending comes up, and the winner dances. */
const result = { endingAt: 0.6, danceUntil: 3, beat: 0.25 };

function sinceEnd(game: MirrorGame, frame: Frame): number {
  return frame.still || game.reducedMotion ? result.danceUntil : Math.min(frame.sinceEnd, result.danceUntil);
}

export function isCelebrating(game: MirrorGame, frame: Frame): boolean {
  return game.status === 'over' && sinceEnd(game, frame) < result.danceUntil;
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

function paintRun({ game, frame, overlay, origin }: View, isWaiting = false): void {
  // Steps go on while everyone waits, and would have them walk on the spot.
  const state = isWaiting ? { ...game.state, steps: 0 } : settled(game.state, sinceEnd(game, frame));
  paintStreet(
    overlay.screen,
    { state, fraction: state.phase === 'over' || isWaiting ? 1 : frame.fraction, calm: game.reducedMotion },
    origin,
  );
}

export function paintListScene(view: View): void {
  const { game, overlay, origin, menus, results } = view;
  const { list, players, skill, isBuilding } = menus;
  const { kind, level, number } = list.chosen;
  if (game.isDemo) paintRun(view);
  else paintStreet(overlay.screen, { state: openingState(level), fraction: 1, calm: true }, origin);
  overlay.statusBar();
  overlay.status(game.prompt, 6, overlay.width / 2, { font: overlay.strong });
  overlay.status(results.tally, overlay.width - 6, overlay.width / 2 - 16, { align: 'right' });

  const role = soloRole(players);
  const facts =
    kind === 'new'
      ? [game.text('newLevelHint')]
      : [
          game.text('levelFacts', { weights: level.weights.join(' '), time: formatTime(level.seconds) }),
          role && number !== undefined ? results.describeRecord(role, skill, number) : '',
        ];
  const isDesktop = overlay.format === formats.desktop;
  paintListCard(overlay, {
    title: kind === 'new' ? game.text('newLevel') : level.name,
    facts: isDesktop ? facts : [],
    players,
    playersLabel: menus.describePlayers(),
    beaten: list.entries.map(
      (entry) => role !== undefined && results.recordOf(role, skill, entry.number) !== undefined,
    ),
    index: list.index,
  });
  const keyMessage = isBuilding && game.device === 'keys' ? 'listKeys' : 'playKeys';
  const keys = game.device === 'touch' ? '' : game.text(keyMessage, controlNames(game));
  if (list.notice) overlay.caption([list.notice], true);
  else overlay.caption(isDesktop ? [keys] : [...facts, keys]);
}

export function paintEditorScene({ game, overlay, origin }: View, { draft, notice }: Editor): void {
  const { level, brush } = draft;
  paintStreet(overlay.screen, { state: openingState(level), fraction: 1, calm: true }, origin);
  paintCursor(overlay, draft, origin);
  const left = paintBrushes(overlay, brush) + 6;
  const facts = `${level.weights.length}× · ${formatTime(level.seconds)} · ${level.name}`;
  const isDesktop = overlay.format === formats.desktop;
  if (isDesktop) {
    const used = overlay.status(game.text(brush), left, 140, { font: 'bold' });
    overlay.status(facts, overlay.width - 8, overlay.width - left - used - 24, { align: 'right' });
  }
  const keys = game.text(
    ({ keys: 'editorKeys', touch: 'editorTouch', gamepad: 'editorGamepad' } as const)[game.device],
  );
  if (notice) overlay.caption([notice], true);
  else overlay.caption(isDesktop ? [keys] : [`${game.text(brush)} · ${facts}`, keys]);
}

/** A desktop hangs its signs in the street, and a phone has their words in its caption. */
export function paintPlayScene(
  view: View,
  seats: Seats,
  advice: readonly string[],
  signs: readonly HungSign[],
): void {
  const { game, frame, overlay, origin, menus, results } = view;
  const { state, status } = game;
  const seconds = sinceEnd(game, frame);
  if (status === 'over' && seconds >= result.endingAt) {
    const message = menus.editor ? 'testKeys' : results.nextLevel === undefined ? 'overKeys' : 'nextKeys';
    const ending = { ...results.describeEnding(seats), keys: game.text(message, controlNames(game)) };
    return paintEnding(overlay.screen, overlay.format, state, ending, Math.floor(seconds / result.beat));
  }

  paintRun(view, seats.isWaiting);
  const role = soloRole(seats.players);
  if (role && overlay.format === formats.closeUp) paintBearings(overlay, state, role, origin);
  paintStatus(
    overlay,
    state,
    seats.isWaiting ? `${state.map.name} · ${game.text('waitingForYou')}` : state.map.name,
  );
  if (overlay.format === formats.desktop) for (const sign of signs) paintSign(overlay, sign);
  else if (advice.length > 0) overlay.caption(advice);
  else paintMishaps(overlay, state, (name) => game.text(name));
  if (status === 'paused')
    paintPauseCard(overlay, game.text('paused'), game.text('pausedKeys', controlNames(game)));
}
