/** From a token export to one colour, or to the question that has to be answered first. */
import { uniq } from 'es-toolkit';
import type { ReadColor } from '../../pipeline/color.ts';
import { isObject } from '../../pipeline/source.ts';
import { fieldsOf, spelling, themeOf, type Source, type Theme, type Token } from './model.ts';
import { claimOf, clearChoice, shortlist } from './rank.ts';
import { outcomesOf, type Outcome } from './resolve.ts';
import { indexOf, themeLabel, themesNamed, type Index } from './themes.ts';

export interface Request {
  token?: string;
  themes?: readonly string[];
  /** What messages call those two settings. */
  fields?: { token: string; theme: string };
}

/** The notes say why this token, where it was not the one named. */
export type Chosen = Outcome & { color: ReadColor; notes: string[]; source: Source };

/** Why no colour was chosen. It has candidates if another token or theme would help. */
export class ChoiceError extends Error {
  readonly candidates: Outcome[];
  constructor({ name }: Source, fault: string, candidates: Outcome[] = []) {
    super(`${name}: ${fault}`);
    this.candidates = candidates;
  }
}

/** A source, seen through the themes that were asked for. */
interface View extends Index, Required<Pick<Request, 'fields'>> {
  chosen: Theme[];
  labels: string[];
  /** Every path that could be a colour, under any group that was named in place of a theme. */
  paths: string[];
}

/** Far more than anyone reads in a list, and a bound on the work that a huge file can cause. */
const maxSurveyed = 3000;

const quoted = (names: readonly unknown[]): string =>
  uniq(names)
    .map((name) => JSON.stringify(name))
    .join(', ');
const isUseful = ({ color, broken }: Outcome): boolean => color !== undefined || broken === true;
const mayBeColor = ({ type = 'color', value }: Token): boolean =>
  typeof value !== 'number' &&
  (/color|other/.test(type) || (typeof value === 'string' && value.startsWith('#')));

function openView(
  source: Source,
  { themes: names = [], fields = { token: '--token', theme: '--theme' } }: Request,
): View {
  const { tokens, themes } = source;
  const paths = uniq(tokens.filter(mayBeColor).map(({ path }) => path));
  const view: View = { ...indexOf(source), chosen: [], labels: [], fields, paths };
  const sets = source.sets ?? uniq(tokens.flatMap(({ set }) => set || []));
  const known = themes.length > 0 ? themes : sets.map((set) => themeOf(set, 'set', [set]));
  const label = (theme: Theme): string => themeLabel(theme, themes);
  for (const name of names) {
    const found = themesNamed(name, known);
    view.chosen.push(...found);
    view.labels.push(found.length === 1 ? found.map(label).join() : name);
    if (found.length > 0) continue;
    view.paths = view.paths.filter((path) => path.split('.').map(spelling).includes(spelling(name)));
    const hint = known.length > 0 ? `Its themes are ${quoted(known.map(label))}` : 'It has no themes';
    if (view.paths.length === 0)
      throw new ChoiceError(source, `there is no theme ${quoted([name])}. ${hint}.`);
  }
  const hasRival = (theme: Theme): boolean =>
    view.chosen.some((each) => each !== theme && each.group === theme.group);
  const rivals = view.chosen.filter(hasRival).map(({ name }) => name);
  if (rivals.length > 0) throw new ChoiceError(source, `${fields.theme} must pick one of ${quoted(rivals)}.`);
  const defaults = themes.filter(
    (theme) => theme.isDefault && !hasRival(theme) && !view.chosen.includes(theme),
  );
  return { ...view, chosen: [...view.chosen, ...defaults], labels: [...view.labels, ...defaults.map(label)] };
}

function resolveAll(view: View, paths: readonly string[]): Outcome[] {
  const outcomes = paths.flatMap((path) => outcomesOf(view, path, view.chosen));
  return outcomes.map((outcome) => ({ ...outcome, themes: [...view.labels, ...outcome.themes] }));
}

function settle(view: View, { token, themes, color, fault }: Outcome, ...notes: string[]): Chosen {
  const where = view.labels.length > 0 ? ` in the theme ${quoted(view.labels)}` : '';
  const advice = fault?.startsWith('broken alias')
    ? ' If that is in another file, give the folder that holds both.'
    : '';
  if (!color) throw new ChoiceError(view, `${token} cannot be used${where}: ${fault}.${advice}`);
  const sets = uniq(view.byPath.get(token)?.map(({ set }) => set) ?? []);
  if (view.themes.length + view.chosen.length === 0 && sets.length > 1)
    notes.push(`It is in the sets ${quoted(sets)}. The last wins; ${view.fields.theme} picks another.`);
  if (color.clipped) notes.push('It lies outside sRGB, and was clipped.');
  if (color.alpha < 1) notes.push('It is translucent, and was made opaque.');
  return { token, themes, color, notes, source: view };
}

function surveyColours(view: View): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const path of new Set([...view.paths.filter(claimOf), ...view.paths]))
    if (outcomes.length <= maxSurveyed) outcomes.push(...resolveAll(view, [path]).filter(isUseful));
  return outcomes;
}

function chooseNamed(view: View, token: string): Chosen {
  const wanted = spelling(token.replace(/\.\$?value$/, ''));
  const longPaths = [...view.byLongPath.values()].filter(mayBeColor).map(({ path }) => path);
  const searches = [
    () => [token],
    () => view.paths.filter((path) => spelling(path) === wanted),
    () => longPaths.filter((path) => spelling(path) === wanted),
    () => view.paths.filter((path) => spelling(path).endsWith(wanted)),
  ];
  for (const search of searches) {
    const [first, ...others] = resolveAll(view, search());
    if (!first) continue;
    if (others.length === 0) return settle(view, first);
    const isOneToken = others.every((other) => other.token === first.token);
    const question = isOneToken ? `${first.token} depends on the theme.` : `several tokens match ${token}.`;
    throw new ChoiceError(view, question, [first, ...others]);
  }
  const within = view.paths.filter((path) => spelling(path).includes(wanted));
  const members = resolveAll(view, within).filter(isUseful);
  if (members.length > 0)
    throw new ChoiceError(view, `${token} is not one token, but these have it in their path.`, members);
  const where = outcomesOf(view, token, []).length > 0 ? ` in the theme ${quoted(view.labels)}` : '';
  throw new ChoiceError(view, `there is no token ${token}${where}.`, shortlist(surveyColours(view)));
}

function chooseUnnamed(view: View): Chosen {
  const another = `${view.fields.token} picks another.`;
  // Material Theme Builder keeps the brand's colour as the seed. Each scheme's "primary" is a tone made from it.
  const isMaterial = isObject(fieldsOf(view.json).schemes ?? fieldsOf(view.json).coreColors);
  const seeds = resolveAll(view, isMaterial ? ['seed', 'coreColors.primary'] : []).filter(
    ({ color }) => color,
  );
  if (uniq(seeds.map(({ color }) => color?.hex)).length > 1)
    throw new ChoiceError(view, 'its seed and its core primary colour differ.', seeds);
  if (seeds[0]) return settle(view, seeds[0], `The schemes are made from it; ${another}`);

  const choice = clearChoice(resolveAll(view, view.paths.filter(claimOf)));
  const note = `It is the one colour that the file calls ${choice?.keyword}; ${another}`;
  if (choice) return settle(view, { ...choice, themes: view.labels }, note);
  const outcomes = surveyColours(view);
  const [only, other] = outcomes;
  if (!only) throw new ChoiceError(view, 'it holds no colour that Detent can read.');
  if (!outcomes.some(({ color }) => color)) return settle(view, shortlist(outcomes)[0] ?? only);
  if (other)
    throw new ChoiceError(view, 'it is not clear which colour is the brand colour.', shortlist(outcomes));
  return settle(view, only, 'It is the only colour in the file.');
}

export function chooseColor(source: Source, request: Request = {}): Chosen {
  const view = openView(source, request);
  return request.token === undefined ? chooseUnnamed(view) : chooseNamed(view, request.token);
}
