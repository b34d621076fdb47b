import { boolean, fail, integer, number, oneOf, record, text } from '../engine/check.ts';
import type { InputKind } from '../engine/input.ts';
import type { GameTypes } from './definition.ts';
import { fromCode, type CaseControl } from './input/controls.ts';
import type { Session } from './session.ts';
import type { Hooks } from './types.ts';

export type HooksOf<Types extends GameTypes> = Hooks<Types['engine'], Types['control'] | CaseControl>;

/** Over two hours of play: enough for any story, and no way to hang the page for good. */
const maxSteps = 1_000_000;

function checkValue(kind: InputKind | undefined, value: unknown, field: string): unknown {
  if (kind === 'held') return boolean(value, field);
  if (kind === 'axis' || kind === 'delta' || typeof value === 'number') return number()(value, field);
  if (kind === 'press' || value === null || value === undefined) return value;
  return record(number())(value, field);
}

export function createHooks<Types extends GameTypes>(session: Session<Types>): HooksOf<Types> {
  const { run, controls, listeners } = session;
  const known = (control: string): string => oneOf(controls.names)(control, 'control');
  /** A press of the page's own Start button is as good a gesture as one on the case. */
  const withSound = (play: () => void): void => {
    const cause = globalThis.event;
    if (cause?.isTrusted && /^(click|key|pointerup|touchend|submit)/.test(cause.type)) session.speaker.wake();
    play();
  };
  return {
    get status() {
      return run.status;
    },
    get state() {
      return run.engine.state;
    },
    on(type: string, listener: (value: never) => void) {
      if (typeof listener !== 'function') fail('listener', 'a function', listener);
      return listeners.add(text()(type, 'type'), listener);
    },
    start: () => withSound(() => run.start()),
    pause: () => run.pause(),
    resume: () => withSound(() => run.resume()),
    press: (control) => controls.press(known(control), fromCode),
    release: (control) => controls.release(known(control), fromCode),
    set(control, value) {
      const kinds = run.engine.inputs as Record<string, InputKind>;
      oneOf([...new Set([...Object.keys(kinds), ...controls.names])])(control, 'control');
      const isKey =
        controls.names.includes(control) && (typeof value === 'boolean' || !Object.hasOwn(kinds, control));
      if (!isKey) controls.set(control, checkValue(kinds[control], value, control), fromCode);
      else if (boolean(value, control)) controls.press(control, fromCode);
      else controls.release(control, fromCode);
    },
    load: (state) => run.load(state),
    hold: () => session.hold(),
    step: (count = 1) =>
      session.quietly(() => run.stepByHand(integer({ min: 0, max: maxSteps })(count, 'count'))),
  };
}
