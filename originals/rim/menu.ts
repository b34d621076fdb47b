import type { OwnOptions } from './options.ts';
import {
  createRimShooter,
  tempest2000Preset,
  tempestPreset,
  tourPreset,
  type RimConfig,
} from './engine/index.ts';
import { difficulties, difficultyScales, type Difficulty } from './engine/presets/difficulty.ts';
import type { Look } from './screen/stage.ts';

export const presets = ['tour', 'tempest', 'tempest2000'] as const;

export type Preset = (typeof presets)[number];

const configs: Record<Preset, (difficulty: Difficulty) => RimConfig> = {
  tour: (difficulty) => tourPreset({ difficulty }),
  tempest: (difficulty) => tempestPreset({ difficulty }),
  tempest2000: (difficulty) => tempest2000Preset({ speed: difficultyScales[difficulty].speed }),
};

/** Start levels above this pay more than a beginner could earn, so they must be reached first. */
const openLevels = 9;

export interface Choices {
  preset: Preset;
  difficulty: Difficulty;
  players: number;
  level: number;
}

export type Row = keyof Choices;

function after<Item>(items: readonly Item[], item: Item, way: number): Item {
  return items.at((items.indexOf(item) + way) % items.length)!;
}

/** What the player chooses on the waiting screen. The options say what is offered first. */
export class Menu {
  row: Row = 'level';
  readonly #options: () => OwnOptions;
  readonly #reached: (table: string) => number;
  #picked: Partial<Choices> = {};
  #config: RimConfig | undefined;

  /** `reached` gives the highest level that the player has come to in a table's game. */
  constructor(options: () => OwnOptions, reached: (table: string) => number) {
    this.#options = options;
    this.#reached = reached;
  }

  /** A game of the page's own has no preset or difficulty to choose. */
  get rows(): Row[] {
    return this.#options().config ? ['players', 'level'] : ['preset', 'difficulty', 'players', 'level'];
  }

  get preset(): Preset {
    return this.#picked.preset ?? this.#options().preset ?? 'tempest2000';
  }

  get difficulty(): Difficulty {
    return this.#picked.difficulty ?? this.#options().difficulty ?? 'medium';
  }

  get players(): number {
    return this.#picked.players ?? this.#options().players ?? 1;
  }

  get level(): number {
    return this.#picked.level ?? this.#firstLevel;
  }

  get config(): RimConfig {
    const given = this.#options().config;
    return (this.#config ??= given ? createRimShooter(given).config : configs[this.preset](this.difficulty));
  }

  get isTour(): boolean {
    return !this.#options().config && this.preset === 'tour';
  }

  get look(): Look {
    const { look, config } = this.#options();
    return look ?? (config || this.preset === 'tempest' ? 'vector' : 'neon');
  }

  /** The name that scores are saved under. Medium has the preset's bare name, as it had before difficulties. */
  get table(): string {
    // A name made from a config's contents would change with any new field or default, and strand the score.
    if (this.#options().config) return 'config';
    return this.difficulty === 'medium' ? this.preset : `${this.preset}-${this.difficulty}`;
  }

  get levels(): number[] {
    const highest = Math.max(openLevels, this.#reached(this.table));
    const open = this.config.startLevels.map(({ level }) => level).filter((level) => level <= highest);
    return [...new Set([...open, this.#firstLevel])].sort((a, b) => a - b);
  }

  get #firstLevel(): number {
    const { startLevels, levels } = this.config;
    return Math.min(this.#options().level ?? startLevels[0]!.level, levels.length);
  }

  moveRow(way: number): void {
    this.row = after(this.rows, this.row, way);
  }

  /** Goes to the row's next value up or down, and round from either end. */
  change(way: number): void {
    const { row } = this;
    const values: Record<Row, readonly unknown[]> = {
      preset: presets,
      difficulty: difficulties,
      players: [1, 2],
      level: this.levels,
    };
    const value = after(values[row], this[row], way);
    this.reset(row);
    this.#picked = { ...this.#picked, [row]: value };
  }

  /** Goes back to what the options offer. Another game has other levels, so the level goes back with it. */
  reset(row: Row): void {
    delete this.#picked[row];
    if (!this.rows.includes(this.row)) this.row = 'level';
    if (row !== 'preset' && row !== 'difficulty') return;
    delete this.#picked.level;
    this.#config = undefined;
  }
}
