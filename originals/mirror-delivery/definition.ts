import { fail, oneOf, text } from '../shared/engine/check.ts';
import type { GameDefinition } from '../shared/handheld/cartridge.ts';
import { numberFromText } from '../shared/handheld/options.ts';
import { MirrorDeliveryCartridge } from './cartridge.ts';
import { controls } from './controls.ts';
import { checkLevelChoice } from './engine/game.ts';
import { parseLevel } from './engine/level-text.ts';
import { messages } from './messages.ts';
import { cues } from './sounds.ts';
import { playerChoices, type MirrorDeliveryTypes } from './types.ts';

function levelFromText(value: string): unknown {
  return /[[{]/.test(value) ? parseLevel(value) : numberFromText(value);
}

function checkAddress(value: unknown, field: string): string {
  const address = text({ max: 2000 })(value, field);
  const anyPage = 'https://example.invalid/';
  const isPage =
    URL.canParse(address, anyPage) && /^(https?|file):$/.test(new URL(address, anyPage).protocol);
  return isPage ? address : fail(field, 'the address of a page', value);
}

export const definition: GameDefinition<MirrorDeliveryTypes> = {
  id: 'mirror-delivery',
  soundByDefault: false,
  messages,
  options: {
    level: { check: checkLevelChoice, fromText: levelFromText, definesRun: true },
    players: { check: oneOf(playerChoices) },
    shareUrl: { check: checkAddress },
  },
  controls,
  cues,
  createCartridge: (deck) => new MirrorDeliveryCartridge(deck),
};
