import fs from 'node:fs';
import path from 'node:path';

/** The script of the `storybook` command that a tree has installed. */
export function storybookCommand(tree: string): string {
  const folder = path.join(tree, 'node_modules/storybook');
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8')) as {
    bin: string | { storybook: string };
  };
  return path.join(folder, typeof bin === 'string' ? bin : bin.storybook);
}
