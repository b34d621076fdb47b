import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Writes `name` under `folder`, making whatever folders it needs. */
export function writeInto(folder: string, name: string, content: string | Buffer): void {
  const file = path.join(folder, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** How the built file `from` imports the built file `to`. */
export function specifierFor(from: string, to: string): string {
  const relative = path.posix.relative(path.posix.dirname(from), to);
  return relative.startsWith('.') ? relative : `./${relative}`;
}
