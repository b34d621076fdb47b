import * as fc from 'fast-check';
import { createRange, type RangeModel } from '../../kit/model/range.ts';
import { withDetents } from '../../kit/model/rotary.ts';

/** Ranges such as instruments have, on every taper. */
export function anyRange({ stepless = false } = {}): fc.Arbitrary<RangeModel> {
  return fc
    .record({
      low: fc.integer({ min: -2000, max: 2000 }),
      span: fc.integer({ min: 10, max: 200_000 }),
      step: fc.constantFrom<number | 'any'>('any', 0.001, 0.1, 0.25, 1, 7),
      kind: fc.constantFrom('linear', 'log', 'middle'),
      share: fc.integer({ min: 20, max: 90 }),
      detents: fc.constantFrom(0, 0, 0, 2, 11, 120),
    })
    .map(({ low, span, step, kind, share, detents }) => {
      const tenths = kind === 'log' ? Math.abs(low) + 1 : low;
      const middle = kind === 'middle' ? (tenths + (span * share) / 100) / 10 : null;
      const taper = kind === 'log' ? 'log' : 'linear';
      const options = { min: tenths / 10, max: (tenths + span) / 10, taper, middle } as const;
      return stepless ? createRange(options) : withDetents(createRange({ ...options, step }), detents);
    });
}
