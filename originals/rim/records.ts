import {
  initialsLength,
  letterAfter,
  ranking,
  tableSize,
  withEntry,
  withLetter,
  type Entry,
} from './score-table.ts';
import type { RimGame } from './types.ts';

/** A place in the table whose initials are being entered. `player` counts from 1. */
export interface Signing {
  player: number;
  entry: Entry;
  cursor: number;
}

/** The table of ten, and the signing of it. A result is saved at once, so that walking away loses nothing. */
export class Records {
  readonly #game: RimGame;
  /** Runs that were loaded or stepped by hand compete among themselves, and are never saved. */
  #practice: Entry[] = [];
  #saved: Entry[] | undefined;
  #unsigned: Signing[] = [];
  #newIds: number[] = [];

  constructor(game: RimGame) {
    this.#game = game;
  }

  get signing(): Signing | undefined {
    return this.#unsigned[0];
  }

  get #entries(): Entry[] {
    if (this.#isPractice) return this.#practice;
    return (this.#saved ??= this.#game.saved('scores'));
  }

  get #isPractice(): boolean {
    return this.#game.status !== 'waiting' && !this.#game.isRealPlay;
  }

  /** A best score with no entry, from a run that was left unfinished or from before there was a table, comes first. */
  places(game: string): Entry[] {
    const table = this.#tableOf(game);
    const ranked = ranking(this.#entries, table);
    const { best } = this.#game;
    if (best <= (ranked[0]?.score ?? 0)) return ranked;
    return [{ id: 0, table, initials: '---', score: best, level: 0 }, ...ranked].slice(0, tableSize);
  }

  isNew({ id }: Entry): boolean {
    return this.#newIds.includes(id);
  }

  /** Enters each player's result under the initials that were used last. */
  enter(game: string): void {
    this.reload();
    const latest = this.#entries.toSorted((one, other) => other.id - one.id)[0];
    const firstId = Math.max(Date.now(), (latest?.id ?? 0) + 1);
    const { players } = this.#game.engine;
    const initials = (players.length === 1 && latest?.initials) || 'AAA';
    const table = this.#tableOf(game);
    const results = players.map(({ score, level }, at) => ({
      player: at + 1,
      entry: { id: firstId + at, table, initials, score, level },
      cursor: 0,
    }));
    for (const { entry } of results) if (entry.score > 0) this.#keep(entry);
    this.#newIds = results.map(({ entry }) => entry.id);
    const places = this.places(game);
    this.#unsigned = results.filter(({ entry }) => places.some(({ id }) => id === entry.id));
  }

  turnLetter(places: number): void {
    const { entry, cursor } = this.signing!;
    this.#setLetter(letterAfter(entry.initials.charAt(cursor), places));
  }

  /** It stays on the last letter, so that a stray key cannot finish the name. */
  type(letter: string): void {
    this.#setLetter(letter);
    if (this.signing!.cursor < initialsLength - 1) this.moveCursor(1);
  }

  /** Moving on from the last letter finishes this player's name. */
  moveCursor(way: number): void {
    const signing = this.signing!;
    signing.cursor = Math.max(signing.cursor + way, 0);
    if (signing.cursor === initialsLength) this.#unsigned.shift();
  }

  /** The result has left the screen. */
  close(): void {
    this.#unsigned = [];
    this.#newIds = [];
  }

  reload(): void {
    this.#saved = undefined;
  }

  #tableOf(game: string): string {
    return this.#game.pace < 1 ? `${game}@${this.#game.pace}` : game;
  }

  #setLetter(letter: string): void {
    const signing = this.signing!;
    signing.entry = {
      ...signing.entry,
      initials: withLetter(signing.entry.initials, signing.cursor, letter),
    };
    this.#keep(signing.entry);
  }

  #keep(entry: Entry): void {
    if (this.#isPractice) this.#practice = withEntry(this.#practice, entry);
    else this.#game.save('scores', (entries) => withEntry(entries, entry));
    this.reload();
  }
}
