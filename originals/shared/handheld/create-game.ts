import { layoutOf } from './case/sizes.ts';
import type { GameTypes } from './definition.ts';
import type { Game } from './game.ts';
import { fromCode } from './input/controls.ts';
import type { Session } from './session.ts';

const sessions = new WeakMap<object, unknown>();

/** For the layout helpers, which need more than a game may see. */
export function sessionOf<Types extends GameTypes>(game: Game<Types>): Session<Types> {
  const session = sessions.get(game);
  if (!session) throw new TypeError('The first argument must be the game that setup was given');
  return session as Session<Types>;
}

export function createGame<Types extends GameTypes>(session: Session<Types>): Game<Types> {
  const game: Game<Types> = {
    options: session.options,
    get status() {
      return session.run.status;
    },
    get state() {
      return session.run.engine.state as Game<Types>['state'];
    },
    get engine() {
      return session.run.engine;
    },
    get time() {
      return session.run.time;
    },
    get pace() {
      return session.run.pace;
    },
    get best() {
      return session.saves.best.value(session.run.bestTable, session.run.isRealPlay);
    },
    get bestScores() {
      return session.saves.best.saved;
    },
    get isNewBest() {
      return session.run.status === 'over' && session.saves.best.isNew;
    },
    get isRealPlay() {
      return session.run.status !== 'waiting' && session.run.isRealPlay;
    },
    get isDemo() {
      return session.run.isDemo;
    },
    get isHeld() {
      return session.run.held;
    },
    get reducedMotion() {
      return session.reducedMotion;
    },
    get layout() {
      return layoutOf(session.fit.size);
    },
    get size() {
      return session.fit.size;
    },
    get device() {
      return session.controls.device;
    },
    get statusText() {
      return session.statusText;
    },
    get prompt() {
      return session.wording.prompt;
    },

    text: (name, values) => session.wording.text(name, values),
    controlName: (control) => session.wording.controlName(control),
    play(sound) {
      const cue = typeof sound === 'string' ? session.definition.sounds?.[sound] : sound;
      if (!cue) throw new TypeError(`${JSON.stringify(sound)} is not one of the game's sounds`);
      session.play(cue);
    },
    announce: (message) => session.announce(message),

    saved: (name) => session.saves.read(name as string) as never,
    save: (name, change) => session.saves.change(name as string, change),

    start: () => session.run.start(),
    pause: () => session.run.pause(),
    quit: () => session.run.quit(),
    refresh: () => session.refresh(),

    isDown: (control) => session.controls.isDown(control),
    tap: (control) => void session.controls.tap(control, 'tap'),
    hold: (...controls) => session.controls.hold(controls, 'gesture'),
    send(input) {
      for (const [name, value] of Object.entries(input)) session.controls.set(name, value, fromCode);
    },
  };
  sessions.set(game, session);
  return game;
}
