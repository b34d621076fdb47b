/** What every game owes the player and the page. One file, so that the games are loaded once. */
import { describe, type TestContext } from 'vitest';
import { games, useStage } from '../../support/games.ts';
import { anyScreenContract } from './any-screen.ts';
import { inputContract } from './input.ts';
import { lifeContract } from './life.ts';
import { monkeyContract } from './monkey.ts';
import { optionsContract } from './options.ts';
import { pageContract } from './page.ts';
import { recordsContract } from './records.ts';
import { soundContract } from './sound.ts';
import { storageContract } from './storage.ts';

const stage = useStage();

describe.each(games)('$id', (game) => {
  const open = (options = {}) => game.mount(stage, { seed: 7, ...options });
  const needsScore = ({ skip }: TestContext) => {
    const { hooks, destroy } = open();
    const hasScore = 'score' in hooks.state;
    destroy();
    skip(!hasScore, `${game.id} keeps no score`);
  };
  const subject = { ...game, stage, open, needsScore };
  describe('records', () => recordsContract(subject));
  describe('on any screen', () => anyScreenContract(subject));
  describe('life', () => lifeContract(subject));
  describe('input', () => inputContract(subject));
  describe('options', () => optionsContract(subject));
  describe('sound', () => soundContract(subject));
  describe('storage', () => storageContract(subject));
  describe('under a monkey', () => monkeyContract(subject));
  describe('on a page', () => pageContract(subject));
});
