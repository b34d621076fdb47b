import { expect, test } from 'vitest';
import { place } from '../../../tests/support/workbench.ts';

const radiusOf = (element: Element) => getComputedStyle(element).borderTopLeftRadius;

test('corners are concentric all the way in', async () => {
  const { root, one } = await place(`<dt-panel style="--dt-radius-panel: 40px; --dt-space-panel: 12px">
    <dt-lcd></dt-lcd><dt-vfd></dt-vfd><dt-matrix></dt-matrix><dt-panel></dt-panel><dt-tray><dt-key></dt-key></dt-tray>
  </dt-panel>`);
  const radii = () => [...root.querySelectorAll('*')].map(radiusOf);
  expect(radii()).toEqual(['40px', '28px', '28px', '28px', '28px', '28px', '23px']);
  one('dt-panel').style.setProperty('--dt-radius-panel', '8px');
  expect(radii()).toEqual(['8px', '0px', '0px', '0px', '0px', '0px', '0px']);
});

test('what it holds takes its ink and label type', async () => {
  const { one } = await place('<dt-panel data-finish="graphite"><span>Tone</span></dt-panel>');
  const { color, fontSize, textTransform } = getComputedStyle(one('span'));
  expect([color, fontSize, textTransform]).toEqual(['rgb(213, 216, 221)', '11px', 'uppercase']);
});
