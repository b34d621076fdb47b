/**
 * Does whatever a fresh clone is missing, and says so. It has no dependencies and runs on Node 20.
 *   --installed  npm has just installed the dependencies
 *   --browser    also make sure of a Chromium
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser, findOnPath } from './browser.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const windows = process.platform === 'win32';
const stamp = path.join(root, 'node_modules', '.detent-lockfile');
const nodeName = windows ? 'node.exe' : 'node';
const nodeLink = path.join(root, 'node_modules', '.bin', nodeName);

/**
 * Output goes to stderr, because `npm pack --json` runs this too and owns stdout.
 * @param {string} command
 * @param {string[]} args
 */
function run(command, args) {
  const shell = windows && command === 'npm';
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell });
  if (status !== 0)
    throw new Error(`"${command} ${args.join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
}

/** @param {string} message */
function say(message) {
  console.error(`detent: ${message}`);
}

function lockfileHash() {
  const lockfile = path.join(root, 'package-lock.json');
  return fs.existsSync(lockfile) ? createHash('sha256').update(fs.readFileSync(lockfile)).digest('hex') : '';
}

function ensureDependencies() {
  const current = fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lockfileHash();
  // `npm pack` runs `prepare` too, and installs nothing first.
  const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '');
  const justInstalled =
    process.argv.includes('--installed') && !isPacking && fs.existsSync(path.dirname(stamp));
  if (!current && !justInstalled) {
    say('installing dependencies.');
    // It would inherit `--dry-run` from `npm pack`.
    run('npm', [
      'ci',
      '--dry-run=false',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--loglevel=error',
    ]);
  }
  fs.writeFileSync(stamp, lockfileHash());
}

/** The scripts are TypeScript, which Node runs by itself from 22.18 and 23.6. */
function nodeIsCurrent() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return major >= 24 || (major === 23 && minor >= 6) || (major === 22 && minor >= 18);
}

function fetchNode() {
  const folder = path.join(root, '.tools', 'node');
  const candidates = ['bin', 'node_modules/node/bin'].map((bin) => path.join(folder, bin, nodeName));
  const present = () => candidates.find((file) => fs.existsSync(file));
  if (present()) return present();

  const reason = `Node ${process.versions.node} is too old for Storybook and Vitest; putting Node 24 in .tools/`;
  if (findOnPath('micromamba')) {
    say(`${reason}, from conda-forge.`);
    run('micromamba', [
      'create',
      '-q',
      '-y',
      '-p',
      folder,
      '--override-channels',
      '-c',
      'conda-forge',
      'nodejs=24',
    ]);
  } else {
    say(`${reason}, from the "node" npm package (a community repackaging of the official builds).`);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n');
    run('npm', ['install', '--prefix', folder, '--no-audit', '--ignore-scripts=false', 'node@24']);
  }
  return present();
}

/** npm puts node_modules/.bin first on PATH, so every script finds the linked Node. */
function ensureNode() {
  if (nodeIsCurrent() && fs.existsSync(nodeLink)) return;
  const fetched = fs.existsSync(path.join(root, '.tools', 'node'));
  if (nodeIsCurrent() && !fetched) return;
  const node = fetchNode();
  if (!node) throw new Error('Could not install Node 24. Install it yourself, and run this again.');
  fs.rmSync(nodeLink, { force: true });
  if (windows) fs.copyFileSync(node, nodeLink);
  else fs.symlinkSync(path.relative(path.dirname(nodeLink), node), nodeLink);
}

async function ensureBrowser() {
  if (findBrowser()) return;
  const { chromium } = await import('playwright');
  if (fs.existsSync(chromium.executablePath())) return;
  const canUseApt = process.getuid?.() === 0 && findOnPath('apt-get');
  // On Ubuntu, the chromium package is only a stub for a snap.
  if (canUseApt && !/ubuntu/i.test(fs.readFileSync('/etc/os-release', 'utf8'))) {
    say('no browser found; installing the chromium package.');
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'chromium']);
  } else {
    say("no browser found; installing Playwright's Chromium. Set CHROME_BIN to use your own.");
    run('npm', ['exec', '--', 'playwright', 'install', ...(canUseApt ? ['--with-deps'] : []), 'chromium']);
  }
}

try {
  ensureDependencies();
  ensureNode();
  if (process.argv.includes('--browser')) await ensureBrowser();
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}
