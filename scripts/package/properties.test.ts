import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { staticProperties } from './properties.ts';

test('decorated fields and accessors become static properties, and the decorator is not imported', async () => {
  const source = `import { property } from 'lit/decorators.js';
    export default class {
      /** −6 🎛 */
      @property() label: string = 'Gain';
      @property({ type: Number, attribute: 'reset-value' })
      get resetValue(): number { return 4; }
      @property({ attribute: 'commandfor', noAccessor: true }) commandFor = '';
      plain = 1;
    }`;
  const { output } = await build({
    input: 'part.ts',
    plugins: [{ name: 'source', resolveId: (id) => id, load: () => source }, staticProperties()],
    write: false,
  });
  const { default: Part } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  expect(Part.properties).toEqual({
    label: {},
    resetValue: { type: Number, attribute: 'reset-value' },
    commandFor: { noAccessor: true },
  });
  expect([new Part().label, new Part().resetValue]).toEqual(['Gain', 4]);
  expect(output[0].code).not.toContain('decorat');
});
