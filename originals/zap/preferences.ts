import type { Speed } from './engine/speed.ts';
import type { Settings } from './saves.ts';
import type { Look } from './screen/looks.ts';
import type { ZapGame } from './types.ts';

/** The speed and the look: the player's choice on the case, else the page's option, else the last one saved. */
export class Preferences {
  readonly #game: ZapGame;
  /** These outlast an option until that option changes. */
  readonly #chosen: Settings = {};
  readonly #usualSpeed: () => Speed;
  #saved: Settings;

  constructor(game: ZapGame, usualSpeed: () => Speed) {
    this.#game = game;
    this.#usualSpeed = usualSpeed;
    this.#saved = game.saved('settings');
  }

  get speed(): Speed {
    return this.#chosen.speed ?? this.#game.options.speed ?? this.#saved.speed ?? this.#usualSpeed();
  }

  get look(): Look {
    return this.#chosen.look ?? this.#game.options.look ?? this.#saved.look ?? 'classic';
  }

  choose(setting: Settings): void {
    Object.assign(this.#chosen, setting);
    this.#game.save('settings', (saved) => ({ ...saved, ...setting }));
  }

  onOption(name: string): void {
    if (name === 'speed' || name === 'look') delete this.#chosen[name];
    if (name === 'storage') this.#saved = this.#game.saved('settings');
  }
}
