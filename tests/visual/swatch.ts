import { frames, place } from '../support/workbench.ts';

const row = 'display: flex; justify-content: space-between; align-items: center; gap: 8px';

/** Parts draw these colours too thinly for a slight change to show, so each has a chip. */
const hairlines = ['edge', 'ink', 'well-ink', 'focus'];
const chip = (token: string) => `<b style="flex: 1; height: 8px; background: var(--dt-color-${token})"></b>`;

/** Every part, with no text, so that no font can make two machines differ. */
const markup = `
  <style>dt-fader::part(scale) { visibility: hidden }</style>
  <dt-panel data-motion="reduce" style="display: grid; gap: 8px; width: 300px">
    <div style="${row}">
      <dt-matrix columns="6" rows="2" style="width: 106px"></dt-matrix>
      <dt-lcd style="display: grid"><dt-digits value="8" style="font-size: 40px"></dt-digits></dt-lcd>
      <dt-vfd style="display: grid"><dt-bar value="70" segments="3" style="width: 64px; height: 24px"></dt-bar></dt-vfd>
    </div>
    <div style="${row}">
      <dt-tray><dt-key><i></i></dt-key><dt-key variant="primary" held><i></i></dt-key></dt-tray>
      <dt-knob value="70" style="width: 64px"></dt-knob>
      <div style="display: grid; gap: 6px">
        <div style="${row}">${['off', 'green', 'amber', 'red'].map((color) => `<dt-lamp color="${color}"></dt-lamp>`).join('')}</div>
        <div style="${row}; gap: 0">${hairlines.map(chip).join('')}</div>
        <dt-grille style="width: 77px"></dt-grille>
      </div>
    </div>
    <div style="${row}; height: 36px; align-items: start">
      <dt-fader value="30"></dt-fader><dt-switch checked style="min-height: 36px"></dt-switch>
    </div>
  </dt-panel>
  <style>dt-key i { width: 16px; height: 16px; background: currentColor }</style>`;

export async function placeSwatch() {
  const { root, one } = await place(markup);
  root.style.background = 'white';
  one('dt-matrix').draw([1, 1, 1, 0.6, 0.3, 0, 1, 1, 0, 0, 1, 0], [10]);
  const show = async (finish: string, volume: string) => {
    Object.assign(root.dataset, { finish, volume });
    await frames();
  };
  return { root, show };
}
