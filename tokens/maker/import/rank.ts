/** Judges, from names and colours, which token is the brand's, and whether that is clear. */
import { greatest, groups, sort } from 'd3-array';
import { uniqBy } from 'es-toolkit';
import { isGrey, toneOf } from '../tone.ts';
import { wordsOf } from './model.ts';
import type { Outcome } from './resolve.ts';

const keywords = ['brand', 'primary', 'accent'] as const;
type Keyword = (typeof keywords)[number];
const anyKeyword = new RegExp(keywords.join('|'), 'i');

interface Claim {
  keyword: Keyword;
  /** `brand.default` is the colour itself, `brand.tomato` one by name, and `brand.500` a step of a scale. */
  form: 'itself' | 'named' | 'step';
  /** It colours something, as `text.primary` does. There "primary" often means only "first". */
  applied: boolean;
}

const plainWords =
  /^(default|base|main|root|colou?r|bg|background|fill|solid|enabled|rest|normal|standard|value|key|seed)$/;
const variantWords =
  /^(on|hover(ed)?|active|pressed|focus(ed)?|disabled|selected|visited|inverse|inverted|container|subtle|muted|contrast|fixed|variant|danger|error|success|warning|info|negative|positive|neutral|gr[ae]y|shadow|alpha|fg|foreground|deleted|deprecated)$/;
/** Many files keep other people's brands, for sign-in buttons and links. */
const otherBrands =
  /^(social|facebook|twitter|instagram|linkedin|youtube|github|google|whatsapp|tiktok|discord|paypal)$/;
/** Print and lines are often a dark tone of the brand colour, or unrelated to it. */
const inkWords = /^(text|font|label|content|icon|border|stroke|outline)s?$/;
const toneWords =
  /^(light|dark|weak|strong|soft|bold|deep|pale|tint|shade|secondary|tertiary|text|stroke|border)(er|est)?$/;
const appliedWords =
  /^(text|font|label|content|icon|bg|background|surface|fill|border|stroke|outline|button|btn|link|interactive|action|selector|input|chip|badge|tab|card|comp|component)s?$/;

export function claimOf(path: string): Claim | undefined {
  if (!anyKeyword.test(path)) return undefined;
  const words = wordsOf(path);
  const keyword = keywords.find((each) => words.includes(each));
  if (!keyword || words.some((word) => variantWords.test(word))) return undefined;
  const start = words.lastIndexOf(keyword);
  const rest = words.slice(start + 1).filter((word) => !plainWords.test(word) && word !== 'primary');
  if (rest.some((word) => otherBrands.test(word))) return undefined;
  const applied = words.some((word) => appliedWords.test(word));
  if (rest.length === 0) return { keyword, form: 'itself', applied };
  if (rest.some((word) => /^\d/.test(word))) return { keyword, form: 'step', applied };
  return rest.some((word) => toneWords.test(word)) ? undefined : { keyword, form: 'named', applied };
}

type Claimant = Outcome & Claim;

const isColourful = ({ color }: Outcome): boolean => color !== undefined && !isGrey(toneOf(color.hex));

/** Greys count only in a token that is plainly called brand, primary or accent. So do faults, and in `bg.brand`. */
function counts(claimant: Claimant): boolean {
  const { keyword, form, applied, color, broken = false } = claimant;
  if (broken && keyword === 'brand' && form === 'itself') return true;
  return isColourful(claimant) || (form === 'itself' && !applied && (color !== undefined || broken));
}

function weight({ keyword, form, applied, token }: Claimant): number {
  const isFill = /\b(button|btn|bg|background)\b/.test(wordsOf(token).join(' '));
  const formRank = ['itself', 'named', 'step'].indexOf(
    form === 'named' && keyword === 'brand' ? 'itself' : form,
  );
  return formRank * 20 + keywords.indexOf(keyword) * 5 + (applied ? 2 : 0) + (isFill ? 0 : 1);
}

/** Those whose claim counts, the likeliest first. */
function claimants(outcomes: readonly Outcome[]): Claimant[] {
  const claimed = outcomes.flatMap((outcome) => {
    const claim = claimOf(outcome.token);
    return claim ? { ...outcome, ...claim } : [];
  });
  claimed.sort((a, b) => a.token.localeCompare(b.token, 'en', { numeric: true }));
  return sort(claimed.filter(counts), weight);
}

function leaderOf(counted: Claimant[]): Claimant | undefined {
  const called = (keyword: Keyword, form: Claim['form']): Claimant[] =>
    counted.filter((each) => each.keyword === keyword && each.form === form);
  // What a token colours is evidence only where no token is simply the colour.
  const plainest = (list: Claimant[]): Claimant[] =>
    list.some(({ applied }) => !applied) ? list.filter(({ applied }) => !applied) : list;

  const brand = plainest([...called('brand', 'itself'), ...called('brand', 'named')]);
  const brandItself = brand.filter(({ form }) => form === 'itself');
  const primary = plainest(called('primary', 'itself'));
  const hasRival = counted.some(({ keyword }) => keyword !== 'accent');
  const accent = hasRival ? [] : plainest(called('accent', 'itself'));
  const leaders = [brandItself, brand, primary, accent].find((list) => list.length > 0) ?? [];

  const [first] = leaders;
  const agrees = ({ color }: Claimant): boolean => color?.hex === first?.color?.hex;
  if (!first?.color || !leaders.every(agrees)) return undefined;
  const isInk = ({ token }: Claimant): boolean => wordsOf(token).some((word) => inkWords.test(word));
  if (first.keyword !== 'brand' && leaders.every(isInk)) return undefined;
  // `brand.partner` is named like a brand colour too, so it must also agree with a primary scale.
  const primaryScale = first.form === 'named' ? called('primary', 'step') : [];
  const rivals = first.keyword === 'brand' ? [...primary, ...primaryScale] : called('brand', 'step');
  if (rivals.some(({ color }) => color) && !rivals.some(agrees)) return undefined;
  // A black "primary" is as often the colour of text as of the brand.
  return first.keyword === 'brand' || isColourful(first) ? first : undefined;
}

/** The token that the file clearly means as its brand colour, if the names leave no doubt. */
export function clearChoice(outcomes: readonly Outcome[]): Claimant | undefined {
  const counted = claimants(outcomes);
  // shadcn's `sidebar-primary` and Bootstrap's `navbar-brand` give way where they are all that causes doubt.
  return leaderOf(counted) ?? leaderOf(counted.filter(({ token }) => !/sidebar|navbar/i.test(token)));
}

/** One colour from each family of a palette, its most colourful step near the middle, and greys last. */
function paletteSample(outcomes: readonly Outcome[]): Outcome[] {
  const strength = ({ color, token }: Outcome): number =>
    color ? toneOf(color.hex).c + Number(/\D500$/.test(token)) : -1;
  const families = groups(outcomes, ({ token }) => token.replace(/\d+$/, ''));
  const sample = families.flatMap(([, family]) => greatest(family, strength) ?? []);
  return sort(sample, (outcome) => !isColourful(outcome));
}

/** What to offer when the choice is not clear: the likeliest tokens, then each other colour once. */
export function shortlist(outcomes: readonly Outcome[]): Outcome[] {
  const likely = claimants(outcomes);
  const itself = likely.filter(({ form }) => form === 'itself');
  const isPlainBrand = itself.some(({ keyword, applied }) => keyword === 'brand' && !applied);
  const plain = itself.filter(({ applied, broken }) => !applied || (broken && !isPlainBrand));
  const working = [...plain, ...likely, ...paletteSample(outcomes)].filter(({ color }) => color);
  const list = [...new Set([...plain, ...uniqBy(working, ({ color }) => color?.hex)])];
  return list.length > 0 ? list : outcomes.filter(({ broken }) => broken);
}
