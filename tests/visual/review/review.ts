/** One comparison of the working tree with a commit, from the two builds to the list of findings. */
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { cachedSite, PictureCache } from './cache.ts';
import { launchBrowser } from './camera.ts';
import { Findings, type Finding } from './findings.ts';
import { changedFiles, exportCommit, exportWorkingTree } from './git.ts';
import { checkFilter, pictureName, plan, type Filter, type Look, type Sitting } from './plan.ts';
import { progress } from './progress.ts';
import { reachOf } from './reach.ts';
import { buildSite, type Catalogue, type Story } from './site.ts';
import { shootAll, type Shoot } from './studio.ts';

export interface ReviewRequest {
  project: string;
  commit: string;
  filter: Filter;
  /** Take every picture, and not only those that the changed files can have touched. */
  all: boolean;
  reportFolder: string;
  cacheFolder: string;
  sitesFolder: string;
  signal: AbortSignal;
}

export interface Review {
  findings: Finding[];
  browserVersion: string;
  /** What was taken and skipped, and why. */
  scope: string[];
}

async function findBrowserVersion(): Promise<string> {
  const browser = await launchBrowser();
  const version = browser.version();
  await browser.close();
  return version;
}

async function shootWithProgress(label: string, shoot: Shoot): Promise<void> {
  const advance = progress(label, shoot.sittings.flatMap(({ looks }) => looks).length);
  await shootAll({
    ...shoot,
    onResult(sitting, result) {
      shoot.onResult(sitting, result);
      advance(sitting.looks.length);
    },
  });
}

function picturesIn(sittings: Sitting[]): { story: Story; look: Look; name: string }[] {
  return sittings.flatMap(({ story, looks }) =>
    looks.map((look) => ({ story, look, name: pictureName(story, look) })),
  );
}

function readIfThere(project: string, file: string): Buffer | string {
  const location = path.join(project, file);
  return fs.statSync(location, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(location) : '(no file)';
}

/** The plans for the working tree and the base, without what the change cannot have touched. */
function narrowedPlans(
  head: Catalogue,
  base: Catalogue,
  changed: string[],
  { project, filter, all }: ReviewRequest,
): { plans: Sitting[][]; scope: string[] } {
  const whole = [plan(head, filter), plan(base, filter)];
  if (all) return { plans: whole, scope: ['Nothing is skipped, as --all asks.'] };
  const { touches, reasons } = reachOf(changed, [head, base], (file) =>
    readIfThere(project, file).toString(),
  );
  const plans = whole.map((sittings) =>
    sittings.map(({ story, looks }) => ({ story, looks: looks.filter((look) => touches(story, look)) })),
  );
  const [taken = 0, total = 0] = [plans, whole].map(([sittings = []]) => picturesIn(sittings).length);
  const skipped = `Skipped ${total - taken} of ${total} pictures, which no changed file can have touched. --all takes them too.`;
  return { plans, scope: taken < total ? [...reasons, skipped] : reasons };
}

async function reviewIn(scratch: string, request: ReviewRequest): Promise<Review> {
  const { project, commit, filter, signal } = request;
  const findings = new Findings(request.reportFolder);
  const browserVersion = await findBrowserVersion();
  const cache = new PictureCache(request.cacheFolder, commit, browserVersion);

  const build = (
    name: string,
    contents: (string | Buffer)[],
    fill: (tree: string) => void,
  ): ReturnType<typeof cachedSite> =>
    cachedSite(request.sitesFolder, [commit, ...contents], (site) => {
      console.log(`Building ${name}…`);
      const tree = path.join(fs.mkdtempSync(path.join(scratch, 'side-')), 'tree');
      fill(tree);
      return buildSite({ name, tree, site, project, signal });
    });
  const buildBase = (): ReturnType<typeof build> =>
    build(`commit ${commit.slice(0, 7)}`, [], (tree) => exportCommit(project, commit, tree));

  const changed = changedFiles(project, commit);
  const changes = changed.flatMap((file) => [file, readIfThere(project, file)]);
  const { site, catalogue: head } = await build('the working tree', changes, (tree) =>
    exportWorkingTree(project, tree),
  );
  const base = (cache.catalogue ??= (await buildBase()).catalogue);
  checkFilter([head, base], filter);
  const { plans, scope } = narrowedPlans(head, base, changed, request);
  const [headPlan = [], basePlan = []] = plans;
  console.log(scope.join('\n'));

  const uncached = basePlan
    .map(({ story, looks }) => ({
      story,
      looks: looks.filter((look) => !cache.has(pictureName(story, look))),
    }))
    .filter(({ looks }) => looks.length > 0);
  const baseFaults = new Map<string, string>();
  if (uncached.length > 0) {
    await shootWithProgress('Base', {
      site: (await buildBase()).site,
      sittings: uncached,
      signal,
      onResult({ story, looks }, result) {
        if (result instanceof Error) baseFaults.set(story.id, `In the base: ${result.message}`);
        else looks.forEach((look, at) => cache.write(pictureName(story, look), result[at] as Buffer));
      },
    });
  }

  const before = (name: string): Buffer | undefined => (cache.has(name) ? cache.read(name) : undefined);
  await shootWithProgress('Working tree', {
    site,
    sittings: headPlan.filter(({ looks }) => looks.length > 0),
    signal,
    onResult({ story, looks }, result) {
      looks.forEach((look, at) => {
        if (result instanceof Error) findings.addError(story, look, result.message);
        else
          findings.add(story, look, before(pictureName(story, look)), result[at], baseFaults.get(story.id));
      });
    },
  });

  const kept = new Set(picturesIn(headPlan).map(({ name }) => name));
  for (const { story, look, name } of picturesIn(basePlan)) {
    if (!kept.has(name)) findings.add(story, look, before(name), undefined, baseFaults.get(story.id));
  }
  const order = [...headPlan, ...basePlan].map(({ story }) => story.id);
  findings.all.sort((a, b) => order.indexOf(a.story.id) - order.indexOf(b.story.id));
  return { findings: findings.all, browserVersion, scope };
}

export async function review(request: ReviewRequest): Promise<Review> {
  const scratch = fs.mkdtempSync(path.join(tmpdir(), 'detent-visual-'));
  try {
    return await reviewIn(scratch, request);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
