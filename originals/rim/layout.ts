import { css, html } from 'lit';
import { arrow, figure, key, lcd, tally, tray, words, type Layout } from '../shared/game.ts';
import './spinner.ts';
import type { RimGame, RimTypes } from './types.ts';

/** A web seen down its length, and the name in the screen's own strokes. */
export const logo = html`<svg
  height="20"
  viewBox="0 0 88 20"
  fill="none"
  stroke="currentColor"
  stroke-linejoin="round"
>
  <path stroke-width="1.3" d="M6.3 1h7.4L19 6.3v7.4L13.7 19H6.3L1 13.7V6.3ZM10 9l2.5 2.5L10 14l-2.5-2.5Z" />
  <path d="M6.3 1 10 9l3.7-8M19 6.3l-6.5 5.2 6.5 2.2M13.7 19 10 14l-3.7 5M1 13.7l6.5-2.2L1 6.3" />
  <path
    stroke-width="2.4"
    stroke-linecap="round"
    d="M29 18V2h12l3 3v3l-3 3H29m8 0 7 7M55 2v16M66 18V2l9.5 10L85 2v16"
  />
</svg>`;

export const styles = css`
  [data-status='playing'] dt-vector-screen {
    cursor: crosshair;
  }

  .steering,
  .weapons {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .steering {
    flex-direction: column;
    gap: 3px;
  }

  dt-rim-spinner {
    width: 76px;
    touch-action: none;
  }
`;

const icons = {
  lives: 'M0 7 4.5 1.4 3.9 7 7 9.8 10.1 7 9.5 1.4 14 7 7 14Z',
  superzapper: 'M9.8 0 2.1 8.1h4.3L4.2 14l7.7-8.1H7.6Z',
  warpTokens: 'M7 0l7 7-7 7-7-7Zm0 4.5L4.5 7 7 9.5 9.5 7Z',
};

function knob(game: RimGame, onTurn: (detents: number) => void): unknown {
  return html`<dt-rim-spinner
    tabindex="-1"
    label=${game.text('spinner')}
    @input=${({ detail }: CustomEvent<number>) => onTurn(detail)}
  ></dt-rim-spinner>`;
}

function readouts(game: RimGame): unknown {
  const { state, config } = game.engine;
  const charge = config.superzapper ? 1 + config.superzapper.singles : 0;
  // The demo's figures are not the player's.
  const { score, level, lives, zaps, warpTokens } =
    game.status === 'waiting'
      ? { score: 0, level: state.level, lives: config.lives.start, zaps: charge, warpTokens: 0 }
      : state;
  const count = (name: keyof typeof icons, value: number, places: number): unknown =>
    tally(game.text(name, { value }), icons[name], value, places);
  const isWide = game.layout === 'wide';
  const height = isWide ? 15 : 19;
  const scored = figure(game.text('score'), score, 7, height);
  const levelled = figure(game.text('levelCaption'), level, level > 99 ? 3 : 2, height);
  const best = figure(game.text('best'), game.best, 7, height);
  const status = words(game.statusText);
  const stocks = [count('lives', lives, 4), count('superzapper', zaps, 2)];
  const warps = count('warpTokens', warpTokens, 3);
  return isWide
    ? lcd([scored, levelled], [best, warps], [status], stocks)
    : lcd([scored, levelled, best], [status, ...stocks, warps]);
}

/** Zap and Jump in play, and the menus' keys between games. */
function sideKeys(game: RimGame, scene: RimTypes['scene'] | undefined): unknown[] {
  const look = { width: 52 };
  const { superzapper, powerUps } = game.engine.config;
  if (!scene) {
    return [
      key(game, 'zap', { ...look, legend: game.text('zapKey'), disabled: !superzapper }),
      key(game, 'jump', { ...look, legend: game.text('jumpKey'), disabled: !powerUps }),
    ];
  }
  const legend = game.text(scene === 'menu' ? 'select' : scene === 'result' ? 'menu' : 'back');
  return [key(game, scene === 'menu' ? 'select' : 'back', { ...look, legend }), key(game, 'scores', look)];
}

export function layout(
  game: RimGame,
  scene: RimTypes['scene'] | undefined,
  onKnob: (detents: number) => void,
): Layout {
  const steering = (['left', 'right'] as const).map((way) =>
    key(game, way, { icon: arrow(way), label: game.text(way), width: 58 }),
  );
  const fire = key(game, 'fire', { legend: game.text('fireKey'), shape: 'round', size: 66, primary: true });
  return {
    readouts: readouts(game),
    left: html`<div class="steering">${knob(game, onKnob)}${tray(steering)}</div>`,
    right: html`<div class="weapons">
      ${tray(sideKeys(game, scene), { columns: 1 })}${tray([fire], { shape: 'round' })}
    </div>`,
    start: key(game, 'start', { shape: 'pill' }),
  };
}
