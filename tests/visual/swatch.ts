import { fieldStyles } from '../../kit/native/fields.styles.ts';
import { frames, place } from '../support/workbench.ts';

const row = 'display: flex; justify-content: space-between; align-items: center; gap: 8px';

/**
 * Machines disagree along every edge, so the gate counts a slight difference only over an area. Enlarged four
 * times, a hairline or the stem of a letter is an area. The type is the kit's own, set with no hinting.
 */
const enlarged = `
  <dt-panel style="zoom: 4; ${row}; gap: 2px; width: 75px; margin-top: 3px; --dt-space-panel: 4px; --dt-radius-panel: 9px;
      --dt-size-key: 20px; text-rendering: geometricPrecision">
    <dt-tray style="--dt-space-tray: 2px"><dt-key style="width: 22px">E</dt-key>H</dt-tray>
    <dt-knob label="HI" value="30" style="width: 30px"></dt-knob>
  </dt-panel>`;

const options = '<option></option><option selected></option>';
const instruments = `
  <dt-panel data-motion="reduce" style="display: grid; gap: 8px; width: 270px">
    <div style="${row}">
      <dt-selector>${options}</dt-selector><dt-selector variant="rotary">${options}</dt-selector>
    </div>
    <div style="${row}">
      <dt-dpad held="up" style="--dt-size-key: 28px"></dt-dpad>
      <dt-pad x="70" style="width: 120px; height: 80px"></dt-pad>
    </div>
    <div style="${row}"><dt-selector variant="slide">${options}</dt-selector><input style="width: 120px"></div>
    <dt-keyboard from="62" to="69" style="width: 238px; height: 70px"></dt-keyboard>
  </dt-panel>`;

/** Every part at its own size, with no text, whose thin strokes would differ between machines. */
const markup = `
  <style>dt-fader::part(scale), dt-meter::part(mark) { visibility: hidden }</style>
  <style>${fieldStyles.cssText}</style>
  <div style="display: flex; gap: 12px; align-items: start"><div>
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
        <dt-grille style="width: 77px"></dt-grille>
      </div>
    </div>
    <div style="${row}; height: 36px; align-items: start">
      <dt-fader value="30"></dt-fader><dt-switch checked style="min-height: 36px"></dt-switch>
    </div>
    <div style="${row}">
      <dt-meter value="30" red="70" style="width: 120px"></dt-meter>
      <dt-bar orientation="vertical" value="90" segments="5" amber="40" red="80" style="height: 64px"></dt-bar>
      <dt-scope style="width: 120px"></dt-scope>
    </div>
  </dt-panel>
  ${enlarged}</div>${instruments}</div>
  <style>dt-key i { width: 16px; height: 16px; background: currentColor }</style>`;

export async function placeSwatch() {
  const { root, one } = await place(markup);
  root.style.background = 'white';
  one('dt-matrix').draw([1, 1, 1, 0.6, 0.3, 0, 1, 1, 0, 0, 1, 0], [10]);
  one('dt-scope').draw([0, 0.8, 0.8, -0.8, -0.8, 0]);
  const show = async (finish: string, volume: string) => {
    Object.assign(root.dataset, { finish, volume });
    await frames();
  };
  return { root, show };
}
