/** The libraries that Detent is measured beside. peers/package.json pins them, and they install on first use. */
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'rolldown';
import type { Bench } from './bench.ts';
import type { Screen, Tab } from './tab.ts';

export interface Peer {
  name: string;
  tag: string;
  script: string;
  /** The theme that its own guide asks for. */
  markup?: string;
  /** A folder under node_modules, which is served as `styles/`. */
  styles?: string;
}

export const buttonPeers: Peer[] = [
  {
    name: 'Bare Lit',
    tag: 'bare-button',
    script: `import { html, LitElement } from 'lit';
      customElements.define('bare-button', class extends LitElement {
        render() { return html\`<button><slot></slot></button>\`; }
      });`,
  },
  {
    name: 'Spectrum',
    tag: 'sp-button',
    script: ['button/sp-button', 'theme/sp-theme', 'theme/theme-light', 'theme/scale-medium']
      .map((file) => `import '@spectrum-web-components/${file}.js';`)
      .join('\n'),
    markup: '<sp-theme system="spectrum" color="light" scale="medium"><main></main></sp-theme>',
  },
  {
    name: 'Web Awesome',
    tag: 'wa-button',
    script: `import '@awesome.me/webawesome/dist/components/button/button.js';`,
    markup: '<link rel="stylesheet" href="styles/themes/default.css">',
    styles: '@awesome.me/webawesome/dist/styles',
  },
  {
    name: 'Material Web',
    tag: 'md-filled-button',
    script: `import '@material/web/button/filled-button.js';`,
  },
];

export const matrixPeer: Peer = {
  name: 'Wokwi',
  tag: 'wokwi-neopixel-matrix',
  script: `import '@wokwi/elements/dist/esm/neopixel-matrix-element.js';`,
};

/** Its widgets are not elements, so one element holds each, at the size that it has by default. */
export const nexusPeer: Peer = {
  name: 'NexusUI',
  tag: 'nexus-widget',
  script: `import Nexus from 'nexusui';
    customElements.define('nexus-widget', class extends HTMLElement {
      connectedCallback() {
        const holder = this.appendChild(document.createElement('div'));
        const kind = this.getAttribute('kind');
        this.widget = new Nexus[kind](holder, { size: kind === 'Dial' ? [75, 75] : [120, 20], min: 0, max: 100 });
      }
      set value(value) { this.widget.value = value; }
    });`,
};

const folder = path.join(import.meta.dirname, 'peers');

function install(): void {
  const lockfile = readFileSync(path.join(folder, 'package-lock.json'), 'utf8');
  const stamp = path.join(folder, 'node_modules/.detent-lockfile');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lockfile) return;
  console.error('detent: installing the peers in tests/bench/peers/node_modules.');
  execFileSync('npm', ['ci', '--loglevel=error'], {
    cwd: folder,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  writeFileSync(stamp, lockfile);
}

/** Bundles and minifies a peer, as Detent's standalone files are, and opens a page that has it. */
export async function openPeer(
  bench: Bench,
  { tag, script, markup = '', styles }: Peer,
  screen?: Screen,
): Promise<Tab> {
  install();
  const input = path.join(bench.folder, `${tag}.entry.js`);
  writeFileSync(input, script);
  await build({
    input,
    platform: 'browser',
    resolve: { modules: ['node_modules', path.join(folder, 'node_modules')] },
    output: { file: path.join(bench.folder, `${tag}.js`), minify: true, codeSplitting: false },
  });
  if (styles)
    cpSync(path.join(folder, 'node_modules', styles), path.join(bench.folder, 'styles'), { recursive: true });
  const tab = await bench.open(`${markup}<script type="module" src="${tag}.js"></script>`, screen);
  const isDefined = await tab.page.evaluate((name) => customElements.get(name) !== undefined, tag);
  if (!isDefined) throw new Error(`The peer did not define <${tag}>.`);
  return tab;
}
