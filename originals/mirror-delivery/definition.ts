import { oneOf, text } from '../shared/engine/check.ts';
import type { GameDefinition } from '../shared/handheld/cartridge.ts';
import { numberFromText } from '../shared/handheld/options.ts';
import { checkAddress } from '../shared/handheld/sharing.ts';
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

/** The rest of a link's length is kept for the level. */
function checkShareUrl(value: unknown, field: string): string {
  return checkAddress(text({ max: 2000 })(value, field), field);
}

export const definition: GameDefinition<MirrorDeliveryTypes> = {
  id: 'mirror-delivery',
  soundByDefault: false,
  messages,
  options: {
    level: { check: checkLevelChoice, fromText: levelFromText, definesRun: true },
    players: { check: oneOf(playerChoices) },
    shareUrl: { check: checkShareUrl },
  },
  controls,
  cues,
  createCartridge: (deck) => new MirrorDeliveryCartridge(deck),
};
