import type { StoryObj } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { caseSize } from '../../../originals/rim/case-size.ts';
import { createPilot, createRimShooter, type RimShooter } from '../../../originals/rim/engine/index.ts';
import { mount, type RimHandle, type RimOptions } from '../../../originals/rim/index.ts';
import type { Behaviour, Example } from '../../copy/example.ts';
import { h } from '../../copy/markup.ts';
import { description } from '../rim.description.ts';
import { gameSubject } from '../shared/game-example.ts';
import { liveGame } from '../shared/live-game.ts';
import { playedUntil } from '../shared/moments.ts';

/** A playable game that is nothing but a config. Its test has the pilot clear two levels. */
export function recipeStory(behaviour: Behaviour, check: (game: RimShooter) => Promise<void>): StoryObj {
  const mountRecipe = (container: Element, options: RimOptions): RimHandle => {
    const game = mount(container, options);
    behaviour.run(game.element);
    return game;
  };
  const example = (): Example => ({ subject: gameSubject(description), markup: h('dt-rim'), behaviour });
  return {
    parameters: { controls: { disable: true }, example },
    render: () => liveGame({ mount: mountRecipe, caseSize, options: {} }),
    async play({ canvasElement }) {
      const { config } = canvasElement.querySelector('dt-rim')!;
      await expect(config).toBeDefined();
      const game = createRimShooter(config);
      await check(game);
      const end = playedUntil(
        () => game,
        createPilot,
        ({ level, phase }) => level === 3 || phase === 'over',
      );
      await expect(end().level).toBe(3);
    },
  };
}
