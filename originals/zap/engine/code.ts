/** The share code: `Z<dealer>-<level>-<seed>-<variant>-<checksum>`, with the last four in Crockford's base 32. */
import { dateOfSeed, isDate } from './daily.ts';
import { dailyLevel, dealerVersion, levelCount, type Deal } from './dealer.ts';

/** `newer` means that the code is whole, but names a dealer that this release does not have. */
export type BoardFault = 'damaged' | 'newer' | 'unproved';

const reasons: Record<BoardFault, string> = {
  damaged: 'is not a whole share code or link: it may have been cut short or edited',
  newer: 'comes from a newer version of Zap',
  unproved: 'names a jar that is not proved to be clearable',
};

export class BoardError extends TypeError {
  readonly fault: BoardFault;

  constructor(fault: BoardFault) {
    super(`board ${reasons[fault]}`);
    this.fault = fault;
  }
}

/** No I, L or O, so a code that is read aloud or copied by hand has no lookalikes. */
const digits = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const checksumLength = 5;
const maxVariant = 1023;

function spell(value: number): string {
  return value.toString(32).replace(/./g, (digit) => digits.charAt(parseInt(digit, 32)));
}

function valueOf(field: string): number {
  return field.split('').reduce((value, digit) => value * 32 + digits.indexOf(digit), 0);
}

/** The top 25 bits of FNV-1a. It catches accidents; what stops a forged code is that every board is proved. */
function checksum(body: string): string {
  let hash = 0x811c9dc5;
  for (const letter of body) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return spell(hash >>> 7).padStart(checksumLength, '0');
}

export function writeCode({ level, seed, variant }: Deal, dealer = dealerVersion): string {
  const body = `Z${dealer}-${[level, seed, variant].map(spell).join('-')}`;
  return `${body}-${checksum(body)}`;
}

/** Undoes what people, mail and chat do to a code: case, lookalikes, other dashes, wide letters, soft breaks. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/%3D/g, '=')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
    .replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?(?:[-\u2010-\u2015\u2212]|%2D) ?/g, '-');
}

/** Finds the code in a code, a link or a whole message. Throws a `BoardError` if there is no sound one. */
export function readCode(text: string): Deal {
  for (const [, body = '', dealer, fields = '', sum] of tidy(text).matchAll(
    /(Z(\d+)((?:-[\dA-TV-Z]+){3}))-([\dA-Z]+)/g,
  )) {
    if (sum !== checksum(body)) continue;
    if (Number(dealer) > dealerVersion) throw new BoardError('newer');
    const [, level = 0, seed = 0, variant = 0] = fields.split('-').map(valueOf);
    const exists = level === dailyLevel ? isDate(dateOfSeed(seed)) : level <= levelCount;
    const deal = { level, seed, variant };
    if (exists && seed <= 0xffff_ffff && variant <= maxVariant && writeCode(deal).startsWith(body))
      return deal;
  }
  throw new BoardError('damaged');
}
