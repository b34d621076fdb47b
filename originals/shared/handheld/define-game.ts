import type { LitElement } from 'lit';
import { define } from '../../../kit/controllers/define.ts';
import { fail, integer, number, oneOf, text } from '../engine/check.ts';
import { caseStyles } from './case/case.styles.ts';
import { hostBox } from './case/sizes.ts';
import type { GameDefinition, GameTypes, Scene } from './definition.ts';
import { Handheld, mountIn, type GameElement, type Handle } from './element.ts';
import { caseControls } from './input/controls.ts';
import { layoutStyles } from './layout/layout.styles.ts';
import type { OptionsOf } from './options.ts';
import type { AnyEngine } from './types.ts';

export interface DefinedGame<Types extends GameTypes> {
  /** The element's class, which is registered under the definition's tag. */
  readonly Element: Omit<typeof LitElement, 'prototype'> & (new () => GameElement<Types>);
  /** Adds a game to the end of `container`. */
  readonly mount: (container: Element | ShadowRoot, options?: OptionsOf<Types>) => Handle<Types>;
}

/** Mistakes that types cannot catch, or that a game in plain JavaScript has no types to catch. */
function checkDefinition<Types extends GameTypes>(definition: GameDefinition<Types>): void {
  const { tag, messages, controls, screen, setup, options = {}, saves = {}, scenes = {} } = definition;
  if (!/^[a-z]\S*-/.test(tag)) fail('tag', 'a lower-case name with a hyphen, such as "my-game"', tag);
  for (const name of ['title', 'help'] as const) text()(messages?.[name], `messages.${name}`);
  if (typeof controls !== 'object') fail('controls', 'an object', controls);
  if (!screen?.createDisplay) fail('screen', 'the result of pixels(), dots() or vectors()', screen);
  if (typeof setup !== 'function') fail('setup', 'a function', setup);
  for (const name of Object.keys(options))
    if (name in Handheld.prototype || name === 'hooks')
      fail('An option', 'a name that the element lacks', name);
  for (const [name, { check }] of Object.entries<{ check?: unknown }>(options))
    if (typeof check !== 'function' || [number, integer, text].some((maker) => maker === check))
      throw new TypeError(`options.${name}.check must be a check, such as number() with its brackets`);
  for (const name of Object.keys(saves))
    if (name === 'best' || name === 'sound') fail('A save', 'a name that the case does not use', name);
  const checkControl = oneOf(Object.keys({ ...controls, ...caseControls }));
  for (const [name, scene] of Object.entries<Scene>(scenes))
    scene.controls?.forEach((control) => checkControl(control, `scenes.${name}.controls`));
}

/** Makes a game's element, registers it, and gives the means to mount it. */
export function defineGame<
  Engine extends AnyEngine,
  Screen,
  Control extends string,
  Message extends string,
  Options extends object = Record<never, never>,
  Saves extends object = Record<never, never>,
  Sound extends string = never,
  SceneName extends string = never,
>(
  definition: GameDefinition<{
    engine: Engine;
    screen: Screen;
    options: Options;
    saves: Saves;
    control: Control;
    message: Message;
    sound: Sound;
    scene: SceneName;
  }>,
): DefinedGame<{
  engine: Engine;
  screen: Screen;
  options: Options;
  saves: Saves;
  control: Control;
  message: Message;
  sound: Sound;
  scene: SceneName;
}>;
export function defineGame<Types extends GameTypes>(definition: GameDefinition<Types>): DefinedGame<Types> {
  checkDefinition(definition);
  const { tag, size, options = {}, styles = [] } = definition;
  const attributeFor = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

  class Game extends Handheld<Types> {
    static override styles = [hostBox(size), caseStyles, layoutStyles, styles];
    static override properties = Object.fromEntries(
      Object.keys(options).map((name) => [name, { attribute: attributeFor(name) }]),
    );

    constructor() {
      super(definition);
    }
  }
  define(tag, Game);

  return {
    Element: Game as unknown as DefinedGame<Types>['Element'],
    mount(container, given = {} as OptionsOf<Types>) {
      if (typeof container?.append !== 'function') fail('container', 'an element', container);
      // By its tag, since another bundle on the page may have registered it first.
      return (document.createElement(tag) as Game)[mountIn](container, given);
    },
  };
}
