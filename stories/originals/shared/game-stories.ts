import type { Args, Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { expect, waitFor } from 'storybook/test';
import facts from 'virtual:detent/facts';
import type { CaseSize } from '../../../originals/shared/game.ts';
import type { Cue } from '../../../originals/shared/handheld/sound/synth.ts';
import { finishes } from '../../../tokens/index.ts';
import { controlFor } from '../../facts/controls.ts';
import { apiOf } from '../../facts/facts.ts';
import type { Page } from '../../manual/renderer.ts';
import type { GameDescription } from './description.ts';
import { anatomyOf, optionHintsOf } from './every-game.ts';
import { gameExample, givenOptions } from './game-example.ts';
import { liveGame, type GameHandle, type GameSetup } from './live-game.ts';
import './methods-bench.ts';
import { soundBench } from './sound-bench.ts';

/** A moment of the real game. It is mounted with seed 7, no storage and the clock held. */
export interface Moment<Handle extends GameHandle> {
  options?: Parameters<Handle['update']>[0];
  arrange?(hooks: Handle['hooks'], game: Handle): void;
}

export interface StateMoment<Handle extends GameHandle> extends Moment<Handle> {
  /** Asserts the state that the story names. `lcd` is the text in the case's readouts. */
  check(game: { hooks: Handle['hooks']; element: Handle['element']; lcd: string }): Promise<void>;
}

export interface GameSource<Handle extends GameHandle> {
  mount(container: Element, options: never): Handle;
  definition: {
    soundByDefault?: boolean;

    sounds?: Record<string, Cue>;
    controls: object;
  };
  caseSize: CaseSize;
  /** The game at its best, for Twelve Finishes, Reduced Motion and the anatomy. */
  showcase: Moment<NoInfer<Handle>>;
}

export interface GameStories<Handle extends GameHandle> {
  meta: Meta;
  play: StoryObj;
  /** The story of a state that the description lists. */
  state(name: string, moment: StateMoment<Handle>): StoryObj;
  options: StoryObj;
  methods: StoryObj;
  sound: StoryObj;
  reducedMotion: StoryObj;
  /** The showcase in the wide layout, for a game that is usually upright. */
  wide: StoryObj;
  twelveFinishes: StoryObj;
  /** One held copy of the game, for a story of its own such as a gallery. */
  draw(moment: Moment<Handle>): TemplateResult;
}

/** Every game in the story, once drawn. None may have refused its options. */
async function gamesIn<Handle extends GameHandle>(canvas: HTMLElement): Promise<[Handle, ...Handle[]]> {
  await waitFor(() => expect(canvas.querySelector('manual-game')?.handle).toBeDefined());
  await new Promise(requestAnimationFrame);
  await expect(canvas.querySelector('manual-game [role=alert]')?.textContent).toBeUndefined();
  return [...canvas.querySelectorAll('manual-game')].map(({ handle }) => handle) as [Handle];
}

function optionControls(description: GameDescription): Meta['argTypes'] {
  const hints = optionHintsOf(description);
  return Object.fromEntries(
    apiOf(facts, `dt-${description.id}`).attributes.map((entry) => {
      const name = entry.property ?? entry.name;
      return [name, controlFor(entry, hints[name]?.choices)];
    }),
  );
}

async function checkMethods(canvas: HTMLElement): Promise<void> {
  const [{ hooks, element }] = await gamesIn(canvas);
  const bench = element.closest('manual-methods');
  const press = async (legend: string): Promise<void> => {
    [...(bench?.querySelectorAll('dt-key') ?? [])].find((key) => key.textContent.trim() === legend)?.click();
    await bench?.updateComplete;
  };
  await Promise.all([press('start'), press('hold')]);
  await expect(hooks.status).toBe('playing');
  await press('pause');
  await expect(hooks.status).toBe('paused');
  await press('destroy');
  await expect(element.isConnected).toBe(false);
  await press('mount');
  await expect(bench?.querySelector('manual-game')?.handle?.hooks.status).toBe('waiting');
  await expect(bench?.querySelector('[role=log]')).toHaveTextContent('status: paused');
  // The visitor made none of those calls.
  if (bench) bench.log = [];
}

/** Everything that a game's stories file needs, from its description and its source. */
export function gameStories<Handle extends GameHandle>(
  description: GameDescription,
  { mount, definition, caseSize, showcase }: GameSource<Handle>,
): GameStories<Handle> {
  const setup = (options: object = {}): GameSetup<Handle> => ({
    mount,
    caseSize,
    options: givenOptions(description, options),
  });
  const draw = ({ options, arrange = () => {} }: Moment<Handle>): TemplateResult =>
    liveGame({ ...setup(options), arrange });
  const held = (moment: Moment<Handle>, parameters: object = {}): StoryObj => ({
    args: { ...(moment.options as Args | undefined) },
    parameters: { controls: { disable: true }, ...parameters },
    render: (options) => draw({ ...moment, options: options as never }),
  });
  const page = async (): Promise<Page> =>
    (await import('./game-page.ts')).gamePage(description, caseSize, () => draw(showcase));
  const argTypes = optionControls(description);
  const sounds = definition.sounds ?? {};

  return {
    draw,
    meta: {
      parameters: {
        isWide: caseSize.width > caseSize.height,
        page,
        // A story of the game's own may have controls that are not options.
        example: (args: Args) =>
          gameExample(
            description,
            facts,
            Object.fromEntries(Object.entries(args).filter(([name]) => argTypes?.[name])),
          ),
      },
    },
    play: {
      argTypes,
      render: (args) => liveGame(setup(args)),
      async play({ canvasElement }) {
        const [{ hooks }] = await gamesIn(canvasElement);
        await expect(hooks.status).toBe('waiting');
        await expect(Object.keys(definition.controls)).toEqual(
          expect.arrayContaining([...description.controls]),
        );
      },
    },
    state(name, moment) {
      const state = description.states.find((described) => described.name === name);
      if (!state) throw new Error(`The description of ${description.id} has no state named "${name}".`);
      return {
        ...held(moment, { state }),
        async play({ canvasElement }) {
          for (const { hooks, element } of await gamesIn<Handle>(canvasElement)) {
            const lcd = element.shadowRoot?.querySelector('[part=readouts]')?.textContent ?? '';
            await moment.check({ hooks, element, lcd: lcd.replace(/\s+/g, ' ').trim() });
          }
        },
      };
    },
    options: {
      argTypes,
      args: {
        sound: !description.sound.onByDefault,
        label: 'A game to pass the time',
        seed: 7,
        messages: {},
      },
      render: (args) => liveGame(setup(args)),
      async play({ canvasElement, args }) {
        const [{ element }] = await gamesIn(canvasElement);
        if (args.label)
          await expect(element.shadowRoot?.querySelector('[part=case]')).toHaveAccessibleName(args.label);
      },
    },
    methods: {
      parameters: { controls: { disable: true }, isWide: true },
      render: () =>
        html`<manual-methods
          .setup=${setup()}
          control=${description.controls[0] ?? 'start'}
        ></manual-methods>`,
      play: ({ canvasElement }) => checkMethods(canvasElement),
    },
    sound: {
      args: { sound: true },
      parameters: { controls: { disable: true }, isSoundBench: true },
      render: () => soundBench(description, sounds),
      async play() {
        await expect(Object.keys(description.sound.cues).sort()).toEqual(Object.keys(sounds).sort());
        await expect(description.sound.onByDefault).toBe(definition.soundByDefault ?? false);
      },
    },
    reducedMotion: {
      ...held(
        {
          ...showcase,
          options: { ...(showcase.options as Args | undefined), motion: 'reduce' } as never,
        },
        { chromatic: { prefersReducedMotion: 'reduce' } },
      ),
      async play({ canvasElement }) {
        const [{ element }] = await gamesIn(canvasElement);
        await expect(element.shadowRoot?.querySelector('[part=case]')).toHaveAttribute(
          'data-motion',
          'reduce',
        );
      },
    },
    wide: {
      ...held({
        ...showcase,
        options: { ...(showcase.options as Args | undefined), layout: 'wide' } as never,
      }),
      async play({ canvasElement }) {
        const [{ element }] = await gamesIn(canvasElement);
        await expect(element.offsetWidth).toBeGreaterThan(element.offsetHeight);
      },
    },
    twelveFinishes: {
      ...held(showcase, { everyFinish: true }),
      async play({ canvasElement }) {
        const games = await gamesIn(canvasElement);
        const shown = games.map(
          ({ element }) => element.closest<HTMLElement>('[data-finish]')?.dataset.finish,
        );
        await expect([...new Set(shown)]).toEqual([...finishes]);
        const missing = anatomyOf(description).filter(
          ({ part, selector }) => !games[0].element.shadowRoot?.querySelector(selector ?? `dt-${part}`),
        );
        await expect(missing, 'call-outs that point at nothing').toEqual([]);
      },
    },
  };
}
