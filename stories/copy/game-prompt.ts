import { installLine } from './install.ts';
import { bullets, section } from './prompt.ts';

/** A brief from which a coding assistant can write a new game. `guide` is the text of docs/adding-a-game.md. */
export function gamePrompt(guide: string, site: string, version: string): string {
  const brief = [
    '# Make a game with Detent',
    'The game to make: (say here what the player does, how they score, and how a run ends).',
    'Detent gives a game its case, keys, touch and gamepad input, sound, pausing and saved best score. Write only the rules, the picture and the sounds. Use only the names in the guide below and in the types of `detent/game` and `detent/game/engine`.',
    section(
      'Install',
      'Detent is on no public registry, so never install it by name alone. In a new folder, run `npm init -y` first.',
      `\`\`\`sh\n${installLine(site, version)}\n\`\`\``,
    ),
    section(
      'Rules to keep',
      bullets([
        'The engine uses no DOM, no clock and no `Math.random`, so that the same seed and inputs give the same game.',
        'Its state is plain JSON data, and only a step changes it.',
        'Drawing changes nothing, and takes its colours by name, so that the game suits every finish.',
        'Every word that the player sees or hears is one of the messages.',
      ]),
    ),
    section(
      'Check the result',
      bullets([
        'Enter starts a run, P pauses it, and Tab leaves the game.',
        'It can be played with the keys on the case alone, on a phone held either way up.',
        'A run can end, and the best score is still there after a reload.',
        'The console shows no error or warning.',
      ]),
    ),
    guide.replace(/^#(#* [A-Z])/gm, '##$1').trim(),
  ];
  return `${brief.join('\n\n')}\n`;
}
