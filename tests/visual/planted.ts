/** A copy of the project in a repository of its own, in which to plant changes and run the real review. */
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../scripts/package/entries.ts';
import { exportWorkingTree } from './review/git.ts';

export function copyProject(folder: string, extraFiles: Record<string, string> = {}) {
  const git = (command: string) => execFileSync('git', command.split(' '), { cwd: folder, stdio: 'pipe' });
  const write = (file: string, text: string) => fs.writeFileSync(path.join(folder, file), text);
  exportWorkingTree(projectRoot, folder);
  for (const [file, text] of Object.entries(extraFiles)) write(file, text);
  for (const command of ['init', 'add .', '-c user.name=Test -c user.email=test@example.com commit -m Base'])
    git(command);
  fs.symlinkSync(path.join(projectRoot, 'node_modules'), path.join(folder, 'node_modules'));
  fs.appendFileSync(path.join(folder, '.git/info/exclude'), '\nnode_modules\n');

  return {
    write,
    edit: (file: string, change: (text: string) => string) =>
      write(file, change(fs.readFileSync(path.join(folder, file), 'utf8'))),
    reset: () => git('checkout .'),
    review(...options: string[]) {
      const command = ['tests/visual/review/command.ts', ...options];
      const { status, stdout, stderr } = spawnSync(process.execPath, command, {
        cwd: folder,
        encoding: 'utf8',
      });
      const news = stdout.split('\n').filter((line) => line.startsWith('  '));
      return {
        status,
        news: news.sort(),
        pictures: Number(/^(\d+) pictures/m.exec(stdout)?.[1]),
        output: stdout + stderr,
      };
    },
  };
}

/** Moves Walnut's key by 2 in 255. */
export function nudgeKey(text: string): string {
  const finish = JSON.parse(text);
  finish.color.key.$value.components[0] += 2 / 255;
  return JSON.stringify(finish);
}
