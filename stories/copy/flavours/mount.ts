import type { Draft, Setting } from '../draft.ts';
import { printValue } from '../print-value.ts';
import { installComment, lines, lookAssignments, paragraphs } from './pieces.ts';

export function mountCall(
  { entries, look }: Draft,
  options: Record<string, unknown>,
  setting: Setting,
): string {
  const given = Object.keys(options).length > 0 ? `, ${printValue(options)}` : '';
  return paragraphs(
    lines(installComment(setting), "import 'detent/tokens.css';", `import { mount } from '${entries[0]}';`),
    lines(`const game = mount(document.body${given});`, ...lookAssignments('game.element', look)),
    lines(
      "game.hooks.on('status', () => console.log(game.hooks.status));",
      '// Later: game.update({ sound: false }) changes an option, and game.destroy() removes the game.',
    ),
  );
}
