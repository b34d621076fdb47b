/** `npm run order`: looks for the order of the kit's modules that gzips smallest, starting from the last one found. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { minifySync } from 'rolldown/utils';
import { randomBelow, seedRandom } from '../originals/shared/engine/random.ts';
import { buildModules, bundleEntries } from './package/code.ts';
import { kitOrderFile, leadingModules, nameOf } from './package/module-order.ts';

interface Module {
  id: string;
  code: string;
  imports: string[];
}

const tries = 8000;
const longestRun = 4;
const marker = 'nextModule()';

async function readModules(outDir: string): Promise<Module[]> {
  await buildModules(outDir);
  const leading = leadingModules(outDir, 'kit', (await bundleEntries(outDir, ['kit'])).moduleIds);
  const { moduleIds, modules } = await bundleEntries(outDir, ['kit'], leading);
  const ids = moduleIds.filter((id) => modules[id]?.code);
  // Minified as one, so that a name is spelt alike in each module, and then cut apart at a marker.
  const whole = ids.map((id) => modules[id]!.code).join(`\n${marker};\n`);
  const pieces = minifySync('kit.js', whole, { module: true, compress: false }).code.split(marker);
  return ids.map((id, place) => {
    const specifiers = readFileSync(id, 'utf8').match(/(?<=")\.[^"]+\.js(?=")/g) ?? [];
    const imports = specifiers.map((specifier) => path.resolve(path.dirname(id), specifier));
    return { id, imports, code: pieces[place]! };
  });
}

function followsImports(order: Module[]): boolean {
  const places = new Map(order.map(({ id }, place) => [id, place]));
  return order.every(({ imports }, place) => imports.every((id) => (places.get(id) ?? 0) <= place));
}

/** Moves a few neighbours at a time, and keeps each move that does no harm. */
function improve(fixed: Module[], start: Module[]): Module[] {
  const sizeOf = (order: Module[]): number =>
    gzipSync([...fixed, ...order].map(({ code }) => code).join(''), { level: 9 }).length;
  const source = { random: seedRandom(sizeOf(start)) };
  let best = { order: start, size: sizeOf(start) };
  for (let tried = 0; tried < tries;) {
    const order = [...best.order];
    const run = order.splice(randomBelow(source, order.length), 1 + randomBelow(source, longestRun));
    order.splice(randomBelow(source, order.length + 1), 0, ...run);
    if (!followsImports(order)) continue;
    tried++;
    const size = sizeOf(order);
    if (size <= best.size) best = { order, size };
  }
  return best.order;
}

const outDir = mkdtempSync(path.join(tmpdir(), 'detent-order-'));
try {
  const modules = await readModules(outDir);
  const lit = modules.filter(({ id }) => nameOf(outDir, id).includes('node_modules'));
  const order = improve(
    lit,
    modules.filter((module) => !lit.includes(module)),
  );
  writeFileSync(kitOrderFile, order.map(({ id }) => `${nameOf(outDir, id)}\n`).join(''));
  console.log('Wrote the order. `npm run size` shows what it gives.');
} finally {
  rmSync(outDir, { recursive: true });
}
