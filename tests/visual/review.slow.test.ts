/** Runs the real command on a copy of the project with planted changes. */
import path from 'node:path';
import { expect, inject, it } from 'vitest';
import { copyProject, nudgeKey } from './planted.ts';

const planted = (stories: string) => `import { html } from 'lit';
export default { title: 'Planted' };
export const Steady = { render: () => html\`<dt-panel><dt-key>Go</dt-key></dt-panel>\` };
${stories}`;

it('reports a small change to one finish, new and removed stories, and those that throw or are blank', () => {
  const stories = 'stories/planted.stories.ts';
  const project = copyProject(path.join(inject('scratch'), 'visual-review'), {
    [stories]: planted(`export const Leaving = { render: () => html\`Bye\` };`),
  });
  project.write(
    stories,
    planted(`export const Arriving = { render: () => html\`Hello\` };
export const Throwing = { render() { throw new Error('Planted fault'); } };
export const Failing = { render: () => html\`Hello\`, play() { throw new Error('Planted play'); } };
export const Empty = { render: () => html\`<div style="width: 99px; height: 99px"></div>\` };`),
  );
  project.edit('tokens/finishes/walnut.tokens.json', nudgeKey);

  const { status, news, output } = project.review('--story', 'planted', '--finish', 'walnut,paper');
  expect(news, output).toEqual([
    '  Planted/Arriving: 4 new',
    '  Planted/Empty: failed. It came out blank.',
    '  Planted/Failing: failed. Planted play',
    '  Planted/Leaving: 4 removed',
    '  Planted/Steady: 2 changed',
    '  Planted/Throwing: failed. Planted fault',
    '  paper: 6 failed, 2 new, 2 removed',
    '  walnut: 6 failed, 2 changed, 2 new, 2 removed',
  ]);
  expect(status).toBe(2);
});
