/** The share code: `Z<dealer>-<level>-<seed>-<variant>-<checksum>`, with the last four in base 36. */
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

const checksumLength = 5;
const checksumSpan = 36 * 36 * 36 * 36 * 36;
const maxVariant = 1295;

/** FNV-1a. It catches accidents; what guards against a forged code is that every board is proved. */
function checksum(body: string): string {
  let hash = 0x811c9dc5;
  for (const letter of body) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return ((hash >>> 0) % checksumSpan).toString(36).toUpperCase().padStart(checksumLength, '0');
}

export function writeCode({ level, seed, variant }: Deal, dealer = dealerVersion): string {
  const body =
    `Z${dealer}-${[level, seed, variant].map((field) => field.toString(36)).join('-')}`.toUpperCase();
  return `${body}-${checksum(body)}`;
}

/** Undoes what mail, chat and word processors do to a code: case, other dashes, wide letters, soft breaks. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/%3D/g, '=')
    .replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '')
    .replace(/\s*(?:[-\u2010-\u2015\u2212]|%2D)\s*/g, '-');
}

/** Finds the code in a code, a link or a whole message. Throws a `BoardError` if there is no sound one. */
export function readCode(text: string): Deal {
  for (const [, body = '', dealer, fields = '', sum] of tidy(text).matchAll(
    /(?<![A-Z\d])(Z(\d+)((?:-[A-Z\d]+){3}))-([A-Z\d]+)/g,
  )) {
    if (sum !== checksum(body)) continue;
    if (Number(dealer) > dealerVersion) throw new BoardError('newer');
    const [, level = 0, seed = 0, variant = 0] = fields.split('-').map((field) => parseInt(field, 36));
    const exists = level === dailyLevel ? isDate(dateOfSeed(seed)) : level <= levelCount;
    const deal = { level, seed, variant };
    if (exists && seed <= 0xffff_ffff && variant <= maxVariant && writeCode(deal).startsWith(body))
      return deal;
  }
  throw new BoardError('damaged');
}
