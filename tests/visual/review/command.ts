import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { exitCodeOf, groupBy, tally } from './findings.ts';
import { resolveCommit } from './git.ts';
import { listed } from './plan.ts';
import { renderReport } from './report.ts';
import { review } from './review.ts';

const usage = `Compares the stories between a git ref and the working tree, in each look that a change can have touched.

npm run visual -- [options]
  --base <ref>     What to compare with. The default is HEAD.
  --all            Take every picture, whatever changed.
  --story <text>   Only stories whose id or title holds this. Repeat it, or use commas.
  --finish <name>  Only this finish. Repeat it, or use commas.

Exits 0 for no change, 1 for changes and 2 for an error.`;

const project = path.resolve(import.meta.dirname, '../../..');
const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());

async function main(): Promise<number> {
  const many = { type: 'string', multiple: true } as const;
  const { values } = parseArgs({
    options: {
      base: { type: 'string', default: 'HEAD' },
      all: { type: 'boolean', default: false },
      story: many,
      finish: many,
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(usage);
    return 0;
  }
  const commit = resolveCommit(project, values.base);
  const reportFolder = path.join(project, '.visual/report');
  const { findings, browserVersion, scope } = await review({
    project,
    commit,
    filter: { stories: listed(values.story), finishes: listed(values.finish) },
    all: values.all,
    reportFolder,
    cacheFolder: path.join(project, '.visual/cache'),
    sitesFolder: path.join(project, '.visual/sites'),
    signal: interruption.signal,
  });

  const report = path.join(reportFolder, 'index.html');
  fs.writeFileSync(
    report,
    renderReport(findings, { base: `${values.base} (${commit.slice(0, 7)})`, browserVersion, scope }),
  );
  const news = findings.filter(({ verdict }) => verdict !== 'same');
  for (const [finish, group] of groupBy(news, ({ look }) => look.finish))
    console.log(`  ${finish}: ${tally(group)}`);
  for (const [title, group] of groupBy(news, ({ story }) => story.title)) {
    console.log(`  ${title}: ${group[0]?.verdict === 'error' ? `failed. ${group[0].note}` : tally(group)}`);
  }
  console.log(`${findings.length} pictures: ${tally(findings)}.\nReport: ${report}`);
  return exitCodeOf(findings);
}

try {
  process.exitCode = await main();
} catch (error) {
  const { aborted } = interruption.signal;
  console.error(
    aborted ? '\nInterrupted. The base pictures taken so far are kept.' : (error as Error).message,
  );
  process.exitCode = aborted ? 130 : 2;
}
