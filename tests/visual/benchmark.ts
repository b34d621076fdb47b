/** Time per picture of the visual review, against loading each story afresh for each look. */
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { serveFiles } from '../../scripts/file-server.ts';
import { projectRoot } from '../../scripts/package/entries.ts';
import { Camera, launchBrowser } from './review/camera.ts';
import { exportWorkingTree } from './review/git.ts';
import { plan, type Sitting } from './review/plan.ts';
import { buildSite } from './review/site.ts';

const target = 4;
/** An even sample of the stories, so that parts and games count as they do in a full run. */
const everyNth = 20;

const scratch = fs.mkdtempSync(path.join(tmpdir(), 'detent-bench-'));
const [tree, site] = [path.join(scratch, 'tree'), path.join(scratch, 'site')];
exportWorkingTree(projectRoot, tree);
const { signal } = new AbortController();
const catalogue = await buildSite({ name: 'the working tree', tree, site, project: projectRoot, signal });
const sample = plan(catalogue, { stories: [], finishes: [] })
  .filter(({ looks }) => looks.length > 1)
  .filter((_, at) => at % everyNth === everyNth / 2);

const server = await serveFiles(site, { 'cache-control': 'max-age=86400' });
const browser = await launchBrowser(server.origin);
const camera = new Camera(browser);

async function time(sitting: Sitting): Promise<number> {
  const started = performance.now();
  await camera.shoot(sitting, { checksBlank: sitting.looks.length > 1, afresh: true });
  return performance.now() - started;
}

const total = { review: 0, afresh: 0, pictures: 0 };
for (const { story, looks } of sample) {
  total.review += await time({ story, looks });
  for (const look of looks) total.afresh += await time({ story, looks: [look] });
  total.pictures += looks.length;
}
await browser.close();
server.close();
fs.rmSync(scratch, { recursive: true });

const [review, afresh] = [total.review / total.pictures, total.afresh / total.pictures];
console.log(`${sample.length} stories, ${total.pictures} pictures each way, one browser`);
console.log(
  `Review ${review.toFixed(0)} ms a picture; afresh ${afresh.toFixed(0)} ms: ${(afresh / review).toFixed(1)}x (target ${target}x)`,
);
process.exitCode = afresh / review >= target ? 0 : 1;
