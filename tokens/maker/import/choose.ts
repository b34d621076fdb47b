/** From a token export to one colour, or to the question that has to be answered first. */
import type { ReadColor } from '../../pipeline/color.ts';
import { isObject, TokenError } from '../../pipeline/source.ts';
import { spelling, themeOfSet, type Theme, type TokenExport } from './model.ts';
import { claimOf, clearChoice, shortlist } from './rank.ts';
import { outcomesOf, type Outcome } from './resolve.ts';
import { holderOf, themeLabel, themesNamed } from './themes.ts';

export interface Source {
  /** The file or folder, for messages. */
  name: string;
  tokens: TokenExport;
  /** The data of a single file. */
  json?: unknown;
}

export interface Request {
  token?: string;
  themes?: readonly string[];
  /** What messages call those two settings. */
  fields?: { token: string; theme: string };
}

const commandFields = { token: '--token', theme: '--theme' };

export interface Candidate {
  token: string;
  themes: string[];
  color?: ReadColor;
  fault?: string;
}

export interface Chosen extends Candidate {
  color: ReadColor;
  /** Why this token, where it was not the one named. */
  notes: string[];
}

export interface Question {
  question: string;
  candidates: Candidate[];
}

/** A file, seen through the themes that were asked for. */
interface View {
  file: TokenExport;
  themes: Theme[];
  labels: string[];
  fields: typeof commandFields;
  /** Every path that could be a colour. */
  paths: string[];
  /** Those under the group that was named as a theme, in a file that has no themes. */
  preferred: string[];
}

const quoted = (names: readonly string[]): string =>
  [...new Set(names)].map((name) => JSON.stringify(name)).join(', ');

function colourPaths({ sets }: TokenExport): string[] {
  const tokens = sets.flatMap((set) => [...set.tokens.values()]);
  const possible = tokens.filter(
    ({ type, value }) =>
      typeof value !== 'number' &&
      (/color|other/.test(type ?? 'color') || (typeof value === 'string' && value.startsWith('#'))),
  );
  return [...new Set(possible.map(({ path }) => path))];
}

function openView(file: TokenExport, { themes: names = [], fields = commandFields }: Request): View {
  const paths = colourPaths(file);
  const view: View = { file, themes: [], labels: [], fields, paths, preferred: paths };
  const setThemes = file.sets.flatMap(({ name, isAlwaysOn }) =>
    name && !isAlwaysOn ? themeOfSet(name, name, 'set') : [],
  );
  for (const name of names) {
    const declared = themesNamed(name, file.themes);
    const found = declared.length > 0 || file.themes.length > 0 ? declared : themesNamed(name, setThemes);
    const inGroup = view.preferred.filter((path) =>
      path.split('.').some((step) => spelling(step) === spelling(name)),
    );
    view.themes.push(...found);
    view.labels.push(found.length === 1 && found[0] ? themeLabel(found[0], file.themes) : name);
    if (found.length === 0 && inGroup.length > 0) view.preferred = inGroup;
    else if (found.length === 0) {
      const known = (file.themes.length > 0 ? file.themes : setThemes).map((theme) =>
        themeLabel(theme, file.themes),
      );
      const hint = known.length > 0 ? `Its themes are ${quoted(known)}` : 'It has no themes';
      throw new Error(`there is no theme ${JSON.stringify(name)}. ${hint}.`);
    }
  }
  const rivals = view.themes.filter((theme) =>
    view.themes.some((other) => other !== theme && other.group === theme.group),
  );
  if (rivals.length > 0)
    throw new Error(`${fields.theme} must pick one of ${quoted(rivals.map(({ name }) => name))}.`);
  for (const theme of file.themes) {
    if (!theme.isDefault || view.themes.some(({ group }) => group === theme.group)) continue;
    view.themes.push(theme);
    view.labels.push(themeLabel(theme, file.themes));
  }
  return view;
}

function resolveAll({ file, themes }: View, paths: readonly string[]): Outcome[] {
  return paths.flatMap((path) => outcomesOf(file, path, themes));
}

const isUseful = ({ color, broken }: Outcome): boolean => color !== undefined || broken === true;

function candidate(view: View, { path, themes, color, fault }: Outcome): Candidate {
  const labels = themes.map((theme) => themeLabel(theme, view.file.themes));
  return { token: path, themes: [...view.labels, ...labels], color, fault };
}

function ask(view: View, question: string, outcomes: readonly Outcome[]): Question {
  return { question, candidates: outcomes.map((outcome) => candidate(view, outcome)) };
}

function settle(view: View, outcome: Outcome, notes: string[]): Chosen {
  const { file, themes } = view;
  const { path, color, fault } = outcome;
  const where = view.labels.length > 0 ? ` in the theme ${quoted(view.labels)}` : '';
  const advice = fault?.startsWith('broken alias')
    ? ' If that is in another file, give the folder that holds both.'
    : '';
  if (!color) throw new Error(`${path} cannot be used${where}: ${fault}.${advice}`);

  const holder = holderOf(file, path, themes);
  const holders = file.sets.filter(({ tokens }) => tokens.has(path)).map(({ name }) => name);
  if (
    file.themes.length + themes.length === 0 &&
    holders.length > 1 &&
    'set' in holder &&
    !holder.set?.isAlwaysOn
  )
    notes.push(`It is in the sets ${quoted(holders)}. The last wins; ${view.fields.theme} picks another.`);
  if (color.clipped) notes.push('It lies outside sRGB, and was clipped.');
  if (color.alpha < 1) notes.push('It is translucent, and was made opaque.');
  return { ...candidate(view, outcome), color, notes };
}

/** Far more than anyone reads in a list, and a bound on the work that a huge file can cause. */
const maxSurveyed = 3000;

function surveyColours(view: View): Outcome[] {
  const paths = new Set([...view.preferred.filter(claimOf), ...view.preferred]);
  const outcomes: Outcome[] = [];
  for (const path of paths) {
    outcomes.push(...outcomesOf(view.file, path, view.themes).filter(isUseful));
    if (outcomes.length > maxSurveyed) break;
  }
  return outcomes;
}

function chooseNamed(view: View, token: string): Chosen | Question {
  const wanted = spelling(token.replace(/\.\$?value$/, ''));
  const inSet = (path: string): string[] =>
    view.file.sets
      .filter(({ name, tokens }) => name && tokens.has(path))
      .map(({ name }) => `${name}.${path}`);
  const matching = (test: (spelt: string) => boolean): Outcome[] =>
    resolveAll(
      view,
      view.preferred.filter((path) => test(spelling(path))),
    );
  const searches = [
    () => resolveAll(view, [token]),
    () => matching((spelt) => spelt === wanted),
    () =>
      resolveAll(
        view,
        view.paths.flatMap(inSet).filter((path) => spelling(path) === wanted),
      ),
    () => matching((spelt) => spelt.endsWith(wanted)),
  ];
  for (const search of searches) {
    const outcomes = search();
    const [first] = outcomes;
    if (!first) continue;
    if (outcomes.length === 1) return settle(view, first, []);
    const isOneToken = outcomes.every(({ path }) => path === first.path);
    return ask(
      view,
      isOneToken ? `${first.path} depends on the theme.` : `several tokens match ${token}.`,
      outcomes,
    );
  }

  const members = matching((spelt) => spelt.includes(wanted)).filter(isUseful);
  if (members.length > 0)
    return ask(view, `${token} is not one token, but these have it in their path.`, members);
  const elsewhere = resolveAll({ ...view, themes: [] }, [token]).length > 0;
  const where = elsewhere ? ` in the theme ${quoted(view.labels)}` : '';
  return ask(view, `there is no token ${token}${where}.`, shortlist(surveyColours(view)));
}

function chooseUnnamed(view: View): Chosen | Question {
  const choice = clearChoice(resolveAll(view, view.preferred.filter(claimOf)));
  if (choice) {
    const { keyword } = claimOf(choice.path) ?? {};
    const note = `It is the one colour that the file calls ${keyword}; ${view.fields.token} picks another.`;
    return settle(view, { ...choice, themes: [] }, [note]);
  }
  const outcomes = surveyColours(view);
  const [only] = outcomes;
  if (!only) throw new Error('it holds no colour that Detent can read.');
  if (!outcomes.some(({ color }) => color)) return settle(view, shortlist(outcomes)[0] ?? only, []);
  if (outcomes.length > 1)
    return ask(view, 'it is not clear which colour is the brand colour.', shortlist(outcomes));
  return settle(view, only, ['It is the only colour in the file.']);
}

/** Material Theme Builder keeps the brand's colour as the seed. Each scheme's "primary" is a tone made from it. */
function chooseMaterialSeed(view: View, json: unknown): Chosen | Question | undefined {
  if (!isObject(json) || !isObject(json.schemes ?? json.coreColors)) return undefined;
  const sources = resolveAll(view, ['seed', 'coreColors.primary']).filter(({ color }) => color);
  const [first] = sources;
  if (sources.some(({ color }) => color?.hex !== first?.color?.hex))
    return ask(view, 'its seed and its core primary colour differ.', sources);
  return first && settle(view, first, [`The schemes are made from it; ${view.fields.token} picks another.`]);
}

/** Throws where no choice of token or theme would help. Questions and errors start with the file's name. */
export function chooseColor({ name: file, tokens, json }: Source, request: Request = {}): Chosen | Question {
  try {
    const view = openView(tokens, request);
    const answer =
      request.token === undefined
        ? (chooseMaterialSeed(view, json) ?? chooseUnnamed(view))
        : chooseNamed(view, request.token);
    return 'question' in answer ? { ...answer, question: `${file}: ${answer.question}` } : answer;
  } catch (error) {
    throw new TokenError(file, [(error as Error).message]);
  }
}
