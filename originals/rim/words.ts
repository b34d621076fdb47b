/** What each page of the screen says, in the player's language. */
import type { MessageKey, RimConfig } from './engine/index.ts';
import type { Menu, Row } from './menu.ts';
import type { Records } from './records.ts';
import { tableSize } from './score-table.ts';
import { debutsOf, type EndingPage, type MenuPage, type ScoresPage } from './screen/pages.ts';
import type { RimGame } from './types.ts';

/** A level's tip stays up for this long after its first enemy. */
const tipSeconds = 5;

/** The `messages` option outranks the config's own texts. */
function engineText(game: RimGame, key: MessageKey, value: number): string {
  if (game.options.messages?.[key] !== undefined) return game.text(key, { value });
  return game.engine.config.messages[key].replaceAll('{value}', String(value));
}

export function engineMessage(game: RimGame): string {
  const { message } = game.state;
  return message ? engineText(game, message.key, message.value) : '';
}

/** How to deal with the behaviour that a level brings in, if it brings one. */
function tipFor(game: RimGame, config: RimConfig, level: number): string {
  const debut = [...debutsOf(config)].find(([, first]) => first.level === level);
  return debut ? game.text(`${debut[0]}Tip`) : '';
}

export function playMessage(game: RimGame, menu: Menu): string {
  const { phase, phaseSeconds, level, loops, message } = game.state;
  const hasTip = menu.isTour && !message && phase === 'playing' && phaseSeconds < tipSeconds;
  if (!hasTip) return engineMessage(game);
  return loops > 0 ? game.text('tourDone', { value: loops + 1 }) : tipFor(game, menu.config, level);
}

export function menuRow(game: RimGame, menu: Menu, row: Row): { label: string; value: string } {
  const value = menu[row];
  return {
    label: game.text(row === 'level' ? 'levelCaption' : row),
    value: typeof value === 'number' ? String(value) : game.text(value),
  };
}

export function menuPage(game: RimGame, menu: Menu): MenuPage {
  const { rows, row, config } = menu;
  const bonus = row === 'level' && config.startLevels.find(({ level }) => level === menu.level)?.bonus;
  return {
    rows: rows.map((each) => menuRow(game, menu, each)),
    chosen: rows.indexOf(row),
    note: bonus ? game.text('startBonus', { value: bonus }) : game.prompt,
  };
}

export function scoresPage(game: RimGame, menu: Menu, records: Records): ScoresPage {
  const places = records.places(menu.table).map((entry) => ({
    ...entry,
    level: entry.level > 0 ? game.text('shortLevel', { value: entry.level }) : '',
    isNew: records.isNew(entry),
  }));
  return {
    title: game.options.config
      ? game.text('scores')
      : game.text('setting', { name: game.text(menu.preset), value: game.text(menu.difficulty) }),
    places: Array.from({ length: tableSize }, (_, at) => places[at]),
    prompt: game.prompt,
  };
}

export function spokenScores({ title, places }: ScoresPage): string {
  const held = places.flatMap((place, at) => (place ? `${at + 1}, ${place.initials}, ${place.score}` : []));
  return [title, ...held].join('. ');
}

function endingTitle(game: RimGame): string {
  const { players, turn } = game.engine;
  if (players.length === 1)
    return game.isNewBest ? game.text('newBest') : engineText(game, 'gameOver', game.state.score);
  return players[0]!.score === players[1]!.score
    ? game.text('draw')
    : game.text('winner', { value: turn + 1 });
}

export function endingPage(game: RimGame, menu: Menu, records: Records): EndingPage {
  const { players, turn, state } = game.engine;
  const others = players.flatMap(({ score }, at) =>
    at === turn ? [] : game.text('setting', { name: game.text('player', { value: at + 1 }), value: score }),
  );
  const facts = [
    `${game.text('level', { value: state.level })}  ${game.text('best')} ${game.best}`,
    ...others,
  ];
  const page = { title: endingTitle(game), score: state.score, facts, prompt: game.prompt };
  if (!records.signing) return page;
  const { player, entry, cursor } = records.signing;
  const place = 1 + records.places(menu.table).findIndex(({ id }) => id === entry.id);
  const label = game.text(others.length > 0 ? 'playerPlace' : 'place', { value: player, place });
  const prompt = game.text('nextLetter', { key: fireName(game) });
  return { ...page, signature: { label, initials: entry.initials, cursor }, prompt };
}

export function spokenEnding(game: RimGame, menu: Menu, records: Records): string {
  const { score, signature, prompt } = endingPage(game, menu, records);
  const status = game.engine.players.length > 1 ? endingTitle(game) : game.statusText;
  const result = game.text('result', { status, score });
  return signature ? `${result} ${signature.label}. ${prompt}.` : result;
}

export function handover(game: RimGame): [title: string, prompt: string] {
  return [
    game.text('player', { value: game.engine.turn + 1 }),
    game.text('takeOver', { key: fireName(game) }),
  ];
}

function fireName(game: RimGame): string {
  return game.device === 'touch' ? game.text('fireKey') : game.controlName('fire');
}
