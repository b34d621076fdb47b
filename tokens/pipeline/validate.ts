import { readColor } from './color.ts';
import { formatVersion, type Schema, type TokenRule } from './schema.ts';
import { isObject, listTokens, referenceIn, TokenError, type SourceToken, type TokenFile } from './source.ts';

function isBetween(value: unknown, max: number): boolean {
  return typeof value === 'number' && value >= 0 && value <= max;
}

function isMeasure(value: unknown, units: string[]): boolean {
  return isObject(value) && isBetween(value.value, 10_000) && units.includes(String(value.unit));
}

/** An sRGB component past 1 is a slip here, though other tools' exports may mean 255 by it. */
function isColor(value: unknown): boolean {
  const components = isObject(value) && value.colorSpace === 'srgb' ? value.components : [];
  const inRange =
    Array.isArray(components) && components.every((each) => each === 'none' || isBetween(each, 1));
  return inRange && readColor(value)?.alpha === 1;
}

/** What the value should have been, if it is wrong. */
function expectation(value: unknown, { type, max = 1 }: TokenRule): string | undefined {
  switch (type) {
    case 'color':
      return isColor(value)
        ? undefined
        : 'an opaque colour such as "#ff8000" or { "colorSpace": "srgb", "components": [1, 0.5, 0] }';
    case 'number':
      return isBetween(value, max) ? undefined : `a number from 0 to ${max}`;
    case 'dimension':
      return isMeasure(value, ['px']) ? undefined : 'a dimension such as { "value": 2, "unit": "px" }';
    case 'duration':
      return isMeasure(value, ['ms', 's']) ? undefined : 'a duration such as { "value": 100, "unit": "ms" }';
    case 'fontFamily':
      return Array.isArray(value) && value.every((name) => /^[\w -]+$/.test(String(name)))
        ? undefined
        : 'a list of font names';
  }
}

function tokenFault({ path, type, value }: SourceToken, schema: Schema): string | undefined {
  const rule = schema.get(path);
  if (!rule) return `${path} is not a known token`;
  if (value === undefined) return `${path} has no $value`;
  const isReference = referenceIn(value) !== undefined;
  if (type !== rule.type && !(isReference && type === undefined)) {
    return `${path} must have $type "${rule.type}", not ${JSON.stringify(type) ?? 'none'}`;
  }
  const expected = isReference ? undefined : expectation(value, rule);
  return expected && `${path} must be ${expected}, not ${JSON.stringify(value)}`;
}

function referenceFault(
  path: string,
  values: ReadonlyMap<string, unknown>,
  schema: Schema,
): string | undefined {
  const trail = [path];
  let value = values.get(path);
  for (let next = referenceIn(value); next; next = referenceIn(value)) {
    if (trail.includes(next)) return `${path} refers to itself: ${[...trail, next].join(' -> ')}`;
    if (!values.has(next)) return `${path} refers to {${next}}, which does not exist`;
    trail.push(next);
    value = values.get(next);
  }
  const rule = schema.get(path);
  const expected = rule && expectation(value, rule);
  return expected && `${path} must be ${expected}, but refers to {${trail.at(-1)}}`;
}

export function extensionOf(json: unknown): Record<string, unknown> {
  const extension = isObject(json) && isObject(json.$extensions) && json.$extensions.detent;
  return isObject(extension) ? extension : {};
}

/** The value of every token in the schema, defaults included. Throws with everything that is wrong. */
export function validate({ file, json }: TokenFile, schema: Schema): Map<string, unknown> {
  if (!isObject(json)) throw new TokenError(file, ['a token file holds one JSON object']);
  const { version = formatVersion } = extensionOf(json);
  if (version !== formatVersion && version !== String(formatVersion)) {
    const fault = `it is in format version ${JSON.stringify(version)}, and this Detent reads version ${formatVersion}`;
    throw new TokenError(file, [fault]);
  }

  const tokens = listTokens(json);
  const given = new Map(tokens.map(({ path, value }) => [path, value]));
  const values = new Map([...schema].map(([path, { fallback }]) => [path, given.get(path) ?? fallback]));
  const missing = [...values].filter(([path, value]) => value === undefined && !given.has(path));
  const faults = [
    ...tokens.flatMap((token) => tokenFault(token, schema) ?? []),
    ...missing.map(([path]) => `${path} is missing`),
  ];
  if (faults.length === 0)
    faults.push(...[...values.keys()].flatMap((path) => referenceFault(path, values, schema) ?? []));
  if (faults.length > 0) throw new TokenError(file, faults);
  return values;
}
