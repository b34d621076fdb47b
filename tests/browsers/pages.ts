/** The pages that each browser opens. They load the built standalone files, as a visitor's browser would. */

export function page(script: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<link rel="stylesheet" href="tokens.css">
<script>
  window.faults = [];
  addEventListener('error', (event) => faults.push(event.message));
  addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));
  console.warn = console.error = (...words) => faults.push(words.join(' '));
  window.load = (url) => import(url);
  window.deep = (root, selector) =>
    [...root.querySelectorAll('*')].flatMap((node) => [...(node.matches(selector) ? [node] : []), ...(node.shadowRoot ? deep(node.shadowRoot, selector) : [])]);
</script>
<body style="margin: 20px; background: #e9e7e2; display: flex; flex-wrap: wrap; gap: 20px; align-items: start">
${body}
<script type="module">
  import './standalone/${script}.js';
  await document.fonts.ready;
  requestAnimationFrame(() => requestAnimationFrame(() => (window.ready = true)));
</script>`;
}

const row = 'display: flex; gap: 14px; align-items: center';

export function instrument(finish: string): string {
  return `<form data-finish="${finish}"><dt-panel style="display: grid; gap: 14px; width: 340px; box-sizing: border-box">
  <dt-matrix columns="32" rows="9" text="Detent"></dt-matrix>
  <dt-lcd style="${row}"><dt-digits value="-12.5" length="4"></dt-digits><dt-bar value="60" label="Level"></dt-bar></dt-lcd>
  <dt-vfd style="${row}"><dt-digits value="12:45"></dt-digits>Stereo</dt-vfd>
  <div style="${row}">
    <dt-knob name="gain" label="Gain" value="30"></dt-knob>
    <dt-fader name="mix" label="Mix" value="30"></dt-fader>
  </div>
  <div style="${row}">
    <dt-tray><dt-key name="mute" latching>Mute</dt-key></dt-tray>
    <dt-tray shape="pill"><dt-key variant="primary" shape="pill">Play</dt-key></dt-tray>
    <dt-key shape="round" disabled>A</dt-key>
  </div>
  <div style="${row}">
    <dt-switch name="power">Power</dt-switch><dt-lamp color="green" label="Ready"></dt-lamp><dt-grille></dt-grille>
  </div>
  <dt-tabs label="Pages"><div data-tab="Play" style="${row}"><dt-dpad label="Move"></dt-dpad><dt-pad label="Echo" style="min-width: 0"></dt-pad></div><div data-tab="Set"></div></dt-tabs>
  <div style="${row}">
    <dt-selector variant="rotary" label="Filter"><option>Off</option><option>LP</option><option>HP</option></dt-selector>
    <dt-selector variant="slide" label="Voice"><option>Mono</option><option>Poly</option></dt-selector>
  </div>
  <div style="${row}"><dt-meter label="Level" value="60" style="width: 147px"></dt-meter><dt-scope label="Wave" style="width: 147px"></dt-scope></div>
  <dt-keyboard label="Keys" to="60" style="width: 308px; height: 100px"></dt-keyboard>
</dt-panel></form>`;
}

declare global {
  interface Window {
    ready?: boolean;
    faults: string[];
    /** `import()`, out of reach of the test runner's transform. */
    load(url: string): Promise<Record<string, (config?: object) => never>>;
    /** `querySelectorAll` through shadow roots. */
    deep<Found extends Element>(root: ParentNode, selector: string): Found[];
  }
}
