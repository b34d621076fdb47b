/** Players with a person's limits, for measuring how hard a game is. */
import type { RimConfig } from '../config/config.ts';
import { createPilot } from '../pilot/pilot.ts';
import { createRimShooter, type RimShooter } from '../shooter.ts';
import type { RimEvent, RimInput, RimState } from '../state.ts';

export type Player = (game: RimShooter) => RimInput;

/** Presses Fire once in so many steps, or never at 0. With `usesAll` it also zaps and jumps in a tight spot. */
export function stillPlayer(fireEvery: number, usesAll = false): Player {
  return ({ state }) => {
    const isPressed = usesAll && state.enemies.some(({ depth }) => depth <= 0);
    return { fire: state.steps % fireEvery === 0, zap: isPressed, jump: isPressed };
  };
}

function glance(state: RimState): RimState {
  const copies = <Item>(items: Item[]): Item[] => items.map((item) => ({ ...item }));
  const { enemies, enemyShots, tokens, spikes } = state;
  return {
    ...state,
    enemies: copies(enemies),
    enemyShots: copies(enemyShots),
    tokens: copies(tokens),
    spikes: [...spikes],
  };
}

/**
 * Steers as the pilot does, but by the web as it was `seconds` ago: only its own claw is where it seems.
 * It cannot time a single shot, so it taps Fire six times a second.
 */
export function latePlayer(seconds = 0.25): Player {
  const pilot = createPilot();
  let seen: RimState[] = [];
  return (game) => {
    const { state, web, config, stepSeconds } = game;
    if (seen[0]?.phase !== state.phase || seen[0].level !== state.level) seen = [];
    seen.push(glance(state));
    if (seen.length > 1 + Math.round(seconds / stepSeconds)) seen.shift();
    const view = { web, config, state: { ...seen[0]!, claw: state.claw } };
    return { ...pilot(view), fire: state.steps % 10 === 0 };
  };
}

export interface Outing {
  state: RimState;
  /** Each with the level on which it happened. */
  events: (RimEvent & { on: number })[];
}

/** Plays until the game is over, has looped, has passed `lastLevel`, or has lasted an hour. */
export function playOut(config: RimConfig, player: Player, lastLevel = Infinity, firstLevel = 1): Outing {
  const game = createRimShooter(config);
  game.reset(firstLevel);
  const { state } = game;
  const events: Outing['events'] = [];
  while (state.phase !== 'over' && state.loops === 0 && state.level <= lastLevel && state.steps < 216_000) {
    game.step(player(game));
    for (const event of game.drain()) events.push({ ...event, on: state.level });
  }
  return { state, events };
}
