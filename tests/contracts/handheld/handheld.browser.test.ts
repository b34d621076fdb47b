/** What every game owes the player and the page. One file, so that the games are loaded once. */
import { describe } from 'vitest';
import { games, useStage } from '../../support/games.ts';
import { inputContract } from './input.ts';
import { lifeContract } from './life.ts';
import { monkeyContract } from './monkey.ts';
import { optionsContract } from './options.ts';
import { pageContract } from './page.ts';
import { soundContract } from './sound.ts';
import { storageContract } from './storage.ts';

const stage = useStage();

describe.each(games)('$id', (game) => {
  const subject = { ...game, stage, open: (options = {}) => game.mount(stage, { seed: 7, ...options }) };
  describe('life', () => lifeContract(subject));
  describe('input', () => inputContract(subject));
  describe('options', () => optionsContract(subject));
  describe('sound', () => soundContract(subject));
  describe('storage', () => storageContract(subject));
  describe('under a monkey', () => monkeyContract(subject));
  describe('on a page', () => pageContract(subject));
});
