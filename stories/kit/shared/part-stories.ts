import type { Args, Meta, StoryObj } from '@storybook/web-components-vite';
import { UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { expect, waitFor } from 'storybook/test';
import facts from 'virtual:detent/facts';
import { controlFor } from '../../facts/controls.ts';
import { apiOf } from '../../facts/facts.ts';
import type { Page } from '../../manual/renderer.ts';
import { liveExample } from '../../stage/live-example.ts';
import { partExample, type PartArgs, type PartDescription } from './description.ts';

type Play<Part> = (part: Part) => Promise<void>;

export interface PartStories<Part> {
  meta: Meta;
  /** The story of a state that the description lists. `play` may use the part, and must leave it as it was. */
  state(name: string, play?: Play<Part>): StoryObj;
}

function partControls({ tag, states }: PartDescription): NonNullable<Meta['argTypes']> {
  const content = { description: 'The text in its slot.', control: { type: 'text' } } as const;
  return {
    ...(states.some(({ args }) => args.content) && { content }),
    ...Object.fromEntries(apiOf(facts, tag).attributes.map((entry) => [entry.name, controlFor(entry)])),
  };
}

/** The part took each of the story's attributes as given, with no fallback. */
async function expectSettings(part: HTMLElement, args: Args): Promise<void> {
  for (const { name, property = name } of apiOf(facts, part.localName).attributes) {
    if (args[name] !== undefined) await expect(String(Reflect.get(part, property))).toBe(String(args[name]));
  }
}

export function partStories<Tag extends keyof HTMLElementTagNameMap>(
  description: PartDescription & { tag: Tag },
): PartStories<HTMLElementTagNameMap[Tag]> {
  const argTypes = partControls(description);
  const page = async (): Promise<Page> => (await import('./part-page.ts')).partPage(description, argTypes);
  return {
    meta: { argTypes, parameters: { page } },
    state(name, play) {
      const state = description.states.find((described) => described.name === name);
      if (!state) throw new Error(`The description of ${description.tag} has no state named "${name}".`);
      const example = (args: Args): ReturnType<typeof partExample> =>
        partExample(description, state, args as PartArgs);
      return {
        args: state.args,
        parameters: { example, state: { name, shows: state.shows } },
        render: (args, { id: storyId, viewMode }) =>
          liveExample(example(args), (tag, updatedArgs) => {
            if (tag !== description.tag || viewMode !== 'story') return;
            addons.getChannel().emit(UPDATE_STORY_ARGS, { storyId, updatedArgs });
          }),
        async play({ canvasElement, args }) {
          const part = canvasElement.querySelector(description.tag);
          if (!part) throw new Error(`The story has no <${description.tag}>.`);
          await waitFor(() => expect(part.shadowRoot?.firstElementChild).toBeTruthy());
          // A visitor's own settings arrive through the address, and may be anything.
          if (JSON.stringify(args) !== JSON.stringify(state.args)) return;
          await expectSettings(part, args);
          if (!play) return;
          // What a play function does is not the visitor's doing, so the controls must not follow it.
          const keepQuiet = (event: Event): void => event.stopPropagation();
          part.addEventListener('change', keepQuiet);
          await play(part).finally(() => part.removeEventListener('change', keepQuiet));
        },
      };
    },
  };
}

/** Presses a key on a part without moving the focus, which would show in the story's picture. */
export function pressKey(part: HTMLElement, key: string): void {
  part.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
}
