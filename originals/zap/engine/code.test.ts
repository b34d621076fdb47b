import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rowsOf } from '../../../tests/support/zap-jar.ts';
import { readCode, writeCode } from './code.ts';
import { dealBoard, dealCapsule } from './dealer.ts';
import { createZap } from './index.ts';

/** People have these links. If this fails, mend the code, never the pins. */
const pinned = [
  {
    code: 'Z1-1-1DHZ-0-0Z8HZ',
    germs: '....B... ........ .......Y ..R..... ..B..... ........',
    capsules: 'by yr yb br yb yy by yr bb yy br yr yb by rr br br br yy rr',
  },
  {
    code: 'Z1-0-KAAB9-0-XM1JB',
    germs: '..RY.RYR .BB..R.B BYB..... Y.R..YB. YR.BR... R.BYYR.B .BY...RB R......Y',
    capsules: 'by rr by yy rr yy rr yr rr yb yb rr yb yr bb by rb yb bb bb',
  },
  {
    code: 'Z1-N-H-1-9PYQR',
    germs:
      'BYYRRBRB BYBYB.B. .BR.YR.Y Y.BRBBYY YRRYYRYR BBRBR.BY RYBRYRBY BYBRY.RR YBYB.R.. RYBYRBRB YBYBYRRB RB.YRRYR',
    capsules: 'bb rb by bb yy bb rr ry rr yb yy yb br yb rb yb yb bb br rr',
  },
  {
    code: 'Z1-Y-1DHZ-0-TSD9Z',
    germs:
      '.RYYRYYR.R RBBYR.Y.RB RYYBBYBYRY YBRBY.RBYY .BYR.RR.RB B.BRBR.YRY R.YBYYB..B RBR.Y..YRY .YYBR.BRR. ..RB.RY.B. B.BYR.RRY. RRBBYB.YYB RYYBRBBRBY YBBRRYBYRY RB.BBYRBB.',
    capsules: 'br yb br yr by bb yy br by by yr yb rb br ry yy yr br br bb',
  },
  {
    code: 'Z1-0-KEJ35-0-9TB5K',
    germs: 'B..RRY.B B...BYYB YY.YYR.. RRBR.R.R B..B.Y.B .Y...... ..RBYYRR',
    capsules: 'br yb by rr rb br bb ry br bb ry rb yy rb rr rr yy rb by br',
  },
];

const code = pinned[1]!.code;
const faultOf = (board: string) => {
  try {
    return createZap({ board }).state.board;
  } catch (error) {
    return (error as { fault?: string }).fault;
  }
};

describe('share codes', () => {
  it.each(pinned)('$code opens the board and capsules that it always has', ({ code, germs, capsules }) => {
    const { state } = createZap({ board: code });
    expect(state.board).toBe(code);
    expect(rowsOf(state.jar).join(' ')).toBe(germs);
    const board = dealBoard(readCode(code));
    const dealt = Array.from({ length: 20 }, () => dealCapsule(board));
    expect(dealt.map((pair) => pair.map((colour) => '.ryb'[colour]).join('')).join(' ')).toBe(capsules);
    expect([state.capsule?.colours, state.next]).toEqual(dealt.slice(0, 2));
  });

  it('reads back any deal', async () => {
    const deals = fc.record({
      level: fc.integer({ min: 1, max: 30 }),
      seed: fc.integer({ min: 0, max: 0xffff_ffff }),
      variant: fc.nat(100),
    });
    const property = fc.property(deals, (deal) => {
      expect(readCode(writeCode(deal))).toEqual(deal);
    });
    await fc.assert(property, { seed: 1 });
  });

  it.each([
    ['a link', `https://example.com/zap/?board=${code}`],
    ['a link with more after it', `https://example.com/?a=1&board=${code}&utm_source=chat#top`],
    ['a link inside a redirect', `https://example.com/?u=${encodeURIComponent(`/zap/?board=${code}`)}`],
    ['a message', `Can you clear this jar? "${code}".\r\n`],
    ['lower case', code.toLowerCase()],
    ['letters typed for figures', code.replace('1', 'l').replace('0', 'O')],
    ['long dashes', code.replaceAll('-', '–')],
    ['a line break', code.replace('-', '-\r\n')],
    ['invisible characters', `\ufeff${code.replace('-', '\u200b-')}\u00a0`],
    ['wide letters', code.replace('Z1', 'Ｚ１')],
  ])('finds the code in %s', (_, text) => {
    expect(faultOf(text)).toBe(code);
  });

  it('refuses a code cut short anywhere', () => {
    for (let length = 0; length < code.length; length++)
      expect(faultOf(code.slice(0, length))).toBe('damaged');
  });

  it('refuses a code with any one character changed', () => {
    for (let at = 0; at < code.length; at++) {
      for (const letter of '0123456789ABCDEFGHJKMNPQRSTUVWXYZ-'.replace(code.charAt(at), '')) {
        expect(faultOf(code.slice(0, at) + letter + code.slice(at + 1))).toBe('damaged');
      }
    }
  });

  it('refuses a well-formed code for a board that does not exist', () => {
    expect(faultOf(writeCode({ level: 31, seed: 1, variant: 0 }))).toBe('damaged');
    expect(faultOf(writeCode({ level: 0, seed: 20270230, variant: 0 }))).toBe('damaged');
    expect(faultOf(writeCode({ level: 1, seed: 0x1_0000_0000, variant: 0 }))).toBe('damaged');
    expect(faultOf(writeCode({ level: 1, seed: 1, variant: 0 }, 0))).toBe('damaged');
  });

  it('refuses a well-formed code for a variant that the bot cannot clear', () => {
    expect(faultOf(writeCode({ ...readCode(pinned[2]!.code), variant: 0 }))).toBe('unproved');
  });

  it('says when a code needs a newer version', () => {
    expect(() => createZap({ board: writeCode(readCode(code), 2) })).toThrow(/board comes from a newer/);
  });
});
