/** `npm run bench -- [row...] [game...]`: measures a fresh build, and exits with 1 if it misses a target. */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { originals } from '../../originals/list.ts';
import { Bench } from './bench.ts';
import { formatTable, type Row } from './report.ts';
import { controls } from './rows/controls.ts';
import { engines } from './rows/engines.ts';
import { frames } from './rows/frames.ts';
import { idle } from './rows/idle.ts';
import { keys } from './rows/keys.ts';
import { matrix } from './rows/matrix.ts';
import { memory } from './rows/memory.ts';
import { pilots } from './rows/pilots.ts';
import { tampCampaign } from './rows/tamp-campaign.ts';
import { rimTour } from './rows/rim-tour.ts';
import { scale } from './rows/scale.ts';
import { unseen } from './rows/unseen.ts';

const rows: Record<string, Row> = {
  keys,
  controls,
  unseen,
  matrix,
  frames,
  idle,
  engines,
  scale,
  memory,
  pilots,
  'tamp-campaign': tampCampaign,
  'rim-tour': rimTour,
};

const usage = `Usage: npm run bench -- [row...] [game...] [--rounds 7]
Rows:  ${Object.keys(rows).join(', ')}
Games: ${originals.join(', ')}`;

function refuse(reason: string): never {
  console.error(`${reason}\n${usage}`);
  process.exit(2);
}

function readArguments() {
  try {
    const options = { rounds: { type: 'string', default: '7' }, help: { type: 'boolean' } } as const;
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { values, positionals } = readArguments();
if (values.help) {
  console.log(usage);
  process.exit();
}
const unknown = positionals.find((word) => ![...Object.keys(rows), ...originals].includes(word));
if (unknown !== undefined) refuse(`There is no row or game called "${unknown}".`);
if (!/^[1-9]\d*$/.test(values.rounds))
  refuse(`--rounds takes a whole number from 1, not "${values.rounds}".`);

/** Those that were named, or all if none was. */
function chosen<Name extends string>(names: readonly Name[]): readonly Name[] {
  const named = names.filter((name) => positionals.includes(name));
  return named.length > 0 ? named : names;
}

const bench = new Bench(chosen(originals), Number(values.rounds));
const missed: string[] = [];
try {
  await bench.start();
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, ${bench.browserName}.`);
  console.log('Times are CPU milliseconds. Ratios and targets count all threads, with nothing subtracted.');
  for (const name of chosen(Object.keys(rows))) {
    const { title, measure } = rows[name]!;
    const started = performance.now();
    const lines = await measure(bench);
    await bench.closeTabs();
    const seconds = Math.round((performance.now() - started) / 1000);
    console.log(`\n${name}: ${title} (${seconds} s)\n${formatTable(lines)}`);
    for (const line of lines) if (line.target?.holds === false) missed.push(`${name} (${line.name})`);
  }
} finally {
  await bench.stop();
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join(', ')}.` : '\nEvery target holds.');
if (missed.length > 0) process.exitCode = 1;
