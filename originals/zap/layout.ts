import { dpad, figure, key, lcd, tally, tray, words, type Layout } from '../shared/game.ts';
import { rowsPerSecond, type Speed } from './engine/speed.ts';
import { icon } from './icons.ts';
import type { MenuControl, ZapGame } from './types.ts';

/** The LCD lights an arrow for each row a second, up to the fastest fall. */
const fastestFall = 8;
const arrowDown = 'M1 1l6 5 6-5v6l-6 6-6-6z';

function speedLabel(game: ZapGame, speed: Speed): string {
  return `${game.text('speed')}: ${game.text(speed)}`;
}

function readouts(game: ZapGame, speed: Speed): unknown {
  const { level, daily, germsLeft, score, capsules } = game.state;
  const jar = daily ? figure(game.text('daily'), daily.slice(-2), 2) : figure(game.text('level'), level, 2);
  const germs = figure(game.text('germs'), germsLeft, 3);
  const points =
    game.status === 'waiting'
      ? figure(game.text('best'), game.best, 5)
      : figure(game.text('score'), score, 5);
  const rate = Math.round(rowsPerSecond(speed, level, capsules));
  const fall = tally(speedLabel(game, speed), arrowDown, rate, game.layout === 'wide' ? 3 : fastestFall);
  const status = words(game.statusText);
  return game.layout === 'wide'
    ? lcd([jar, germs], [points, fall], status)
    : lcd([jar, germs, points], [status, fall]);
}

/** Each key has a picture as well as its word, for a child who cannot read much. */
function menu(game: ZapGame, speed: Speed, offer: Speed | undefined): unknown {
  const shown = offer ?? speed;
  const width = game.layout === 'wide' ? 46 : 52;
  const menuKey = (control: Exclude<MenuControl, 'speed'>, primary = false): unknown =>
    key(game, control, { icon: icon(control), legend: game.text(control), width, primary });
  const speedKey = key(game, 'speed', {
    icon: icon(shown),
    legend: game.text('speed'),
    label: speedLabel(game, shown),
    width,
    primary: offer !== undefined,
  });
  const keys = [
    menuKey('levels'),
    menuKey('daily', game.state.daily !== null),
    speedKey,
    menuKey('look'),
    menuKey('share'),
    menuKey('hint'),
  ];
  return tray(keys, { columns: 1 });
}

function turnKey(game: ZapGame): unknown {
  const size = game.layout === 'wide' ? 92 : 78;
  const look = {
    icon: icon('turn', 30),
    legend: game.text('turn'),
    shape: 'round',
    size,
    primary: true,
  } as const;
  return tray(key(game, 'turn', look), { shape: 'round' });
}

export function layout(game: ZapGame, speed: Speed, offer: Speed | undefined): Layout {
  return {
    readouts: readouts(game, speed),
    menu: menu(game, speed, offer),
    left: dpad(game),
    right: turnKey(game),
    start: key(game, 'start', { shape: 'pill' }),
  };
}
