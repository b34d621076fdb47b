/** The tally of wins, each level's record, and the way on to the next level. */
import { formatTime } from './editor/fields.ts';
import { cratesLeft } from './engine/crates.ts';
import { levelOrder } from './engine/levels.ts';
import type { Skill } from './engine/pilot/skills.ts';
import { soloRole, type Seats } from './engine/seats.ts';
import type { MirrorDeliveryState, Role } from './engine/state.ts';
import { secondsPlayed } from './engine/world.ts';
import type { Saves } from './saves.ts';
import type { Ending } from './screen/ending.ts';
import type { MirrorGame } from './types.ts';

const endingMessages = {
  delivered: 'endDelivered',
  stuns: 'endStuns',
  time: 'endTime',
  breaks: 'endBreaks',
} as const;

/** Luke's win is measured by its time, and the Crow's by the crates broken. */
function figureOf(role: Role, state: MirrorDeliveryState): number {
  return role === 'luke' ? Math.ceil(secondsPlayed(state)) : state.breaks;
}

function better(role: Role, figure: number, record = figure): number {
  return role === 'luke' ? Math.min(figure, record) : Math.max(figure, record);
}

function show(role: Role, figure: number): string {
  return role === 'luke' ? formatTime(figure) : String(figure);
}

export class Results {
  /** After a win alone, the level that comes next. */
  nextLevel?: number;

  readonly #game: MirrorGame;
  #saves: Pick<Saves, 'wins' | 'records'>;
  #isNewRecord = false;

  constructor(game: MirrorGame) {
    this.#game = game;
    this.#saves = this.#read();
  }

  get tally(): string {
    return this.#game.text('tally', this.#saves.wins);
  }

  reload(): void {
    this.#saves = this.#read();
  }

  beginRun(): void {
    this.nextLevel = undefined;
    this.#isNewRecord = false;
  }

  recordOf(
    role: Role,
    skill: Skill,
    level: number | null | undefined,
    pace = this.#game.options.pace,
  ): number | undefined {
    return typeof level === 'number' ? this.#saves.records[this.#keyOf(role, skill, level, pace)] : undefined;
  }

  /** The easiest level that this side has not yet won. */
  firstUnbeaten(role: Role, skill: Skill): number | undefined {
    return levelOrder[role].find((level) => this.recordOf(role, skill, level) === undefined);
  }

  /** Saves a run that people played to its end. It sets a record only if the seats were the same throughout. */
  save({ players, skill }: Seats, keptSeats: boolean): void {
    const game = this.#game;
    const { winner, level } = game.state;
    if (!winner) return;
    game.save('wins', (wins) => ({ ...wins, [winner]: wins[winner] + 1 }));
    if (winner === players && level !== null && keptSeats) {
      const [key, figure] = [this.#keyOf(winner, skill, level, game.pace), figureOf(winner, game.state)];
      const before = game.saved('records')[key];
      this.#isNewRecord = better(winner, figure, before) !== before;
      game.save('records', (records) => ({ ...records, [key]: better(winner, figure, records[key]) }));
    }
    this.reload();
  }

  findNextLevel({ players }: Seats): void {
    const { winner, level } = this.#game.state;
    if (winner === players && level !== null)
      this.nextLevel = levelOrder[winner][levelOrder[winner].indexOf(level) + 1];
  }

  describeRecord(role: Role, skill: Skill, level: number, pace?: number): string {
    const record = this.recordOf(role, skill, level, pace);
    if (record === undefined) return this.#game.text('noRecord');
    return this.#game.text(role === 'luke' ? 'recordLuke' : 'recordCrow', { record: show(role, record) });
  }

  describeEnding({ players, skill }: Seats): Omit<Ending, 'keys'> {
    const game = this.#game;
    const { state } = game;
    const { winner, ending, level } = state;
    const role = soloRole(players);
    const side = role ?? winner ?? 'crow';
    const fellShort = side === 'luke' && winner !== 'luke';
    const delivered = `${state.crates.length - cratesLeft(state)}/${state.crates.length}`;
    const record = role && level !== null ? this.describeRecord(role, skill, level, game.pace) : this.tally;
    const isLast = winner === role && level === levelOrder[side].at(-1);
    return {
      title: game.text(winner === 'luke' ? 'lukeWins' : 'crowWins'),
      reason: isLast ? game.text('endLastLevel') : ending ? game.text(endingMessages[ending]) : '',
      figure: fellShort ? delivered : show(side, figureOf(side, state)),
      figureName: game.text(fellShort ? 'deliveredName' : side === 'luke' ? 'time' : 'breaks'),
      record: this.#isNewRecord ? game.text('newBest') : record,
    };
  }

  #read(): Pick<Saves, 'wins' | 'records'> {
    return { wins: this.#game.saved('wins'), records: this.#game.saved('records') };
  }

  /** A slowed game has records of its own. */
  #keyOf(role: Role, skill: Skill, level: number, pace = 1): string {
    return `${role} ${skill} ${level}${pace < 1 ? ` at ${pace}` : ''}`;
  }
}
