import { parseArgs } from 'node:util';
import { finishes } from '../generated/values.ts';
import { formats, isFormat, type Format } from '../pipeline/format-names.ts';
import { nameFault } from '../pipeline/source.ts';
import { defaultMaterial, isMaterial, materials, type Material } from './materials.ts';

export interface FinishOptions {
  /** A colour, or the path of a file or folder. Only `from` can stand in for it. */
  source?: string;
  from?: string;
  name?: string;
  out: string;
  material?: Material;
  accent?: string;
  token?: string;
  themes: string[];
  formats: Format[];
  dark: boolean;
  preview: boolean;
  force: boolean;
}

export class UsageError extends Error {}

export const help = `Make a Detent finish from a colour or your design tokens, or build one edited by hand.

Usage
  detent finish <colour, file or folder> --name <name> --out <folder> [options]

Options
  --name <name>          The value for data-finish, and the name of the files
  --out <folder>         Where <name>.tokens.json and <name>.css go (default: here)
  --material <material>  ${materials.join(', ')} (default: ${defaultMaterial})
  --accent <colour>      The primary key: a colour, or a token in the file
  --token <dotted path>  The token that holds the brand colour
  --theme <name>         The theme or mode to read it in; repeat to combine several
  --from <finish>        Start from one of Detent's finishes; the colour is then optional
  --dark                 Also make <name>-dark, for data-finish-dark
  --format <format>      Also write ${formats.join(', ')}; repeat it, or use commas
  --preview              Also write <name>.html, a page of every part in the finish
  --force                Replace files that exist
  -h, --help             Show this

Files
  DTCG and its resolvers, Tokens Studio, Figma variables, Style Dictionary,
  Material Theme Builder, CSS custom properties, YAML, DESIGN.md, or a Detent finish.

Examples
  detent finish "#0a7d6c" --name acme --out src/finishes --material enamel
  detent finish tokens.json --name acme --token color.brand.500 --theme light
  detent finish --from walnut --accent tomato --name acme --format tailwind
  detent finish acme.tokens.json --force`;

const flags = {
  name: { type: 'string' },
  out: { type: 'string' },
  material: { type: 'string' },
  accent: { type: 'string' },
  token: { type: 'string' },
  theme: { type: 'string', multiple: true },
  from: { type: 'string' },
  preview: { type: 'boolean' },
  dark: { type: 'boolean' },
  format: { type: 'string', multiple: true },
  force: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const quotingHint = 'Put a colour in quotes: to a shell, # starts a comment.';

function parseFlags(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof flags; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: flags, allowPositionals: true });
  } catch (error) {
    // Node goes on to explain "--", which is seldom what went wrong.
    const [fault = ''] = (error as Error).message.split(/\.\s/);
    throw new UsageError(`${fault}.${fault.includes('--accent') ? ` ${quotingHint}` : ''}`);
  }
}

export function parseOptions(args: string[]): FinishOptions | 'help' {
  const { values, positionals } = parseFlags(args);
  const [command, source, extra] = positionals;
  if (values.help || args.length === 0 || command === 'help') return 'help';
  if (command !== 'finish') throw new UsageError('The only command is "detent finish".');
  if (source === '' || (source ?? values.from) === undefined)
    throw new UsageError(`Give a colour or a file. ${quotingHint}`);
  if (extra !== undefined)
    throw new UsageError(`Unexpected ${JSON.stringify(extra)}. Put anything with a space in quotes.`);
  const empty = Object.entries(values).find(([, value]) => [value].flat().includes(''));
  if (empty) throw new UsageError(`--${empty[0]} is empty.`);

  const {
    name,
    out = '.',
    accent,
    token,
    theme: themes = [],
    dark = false,
    preview = false,
    force = false,
  } = values;
  const fault = name === undefined ? undefined : nameFault(name);
  if (fault) throw new UsageError(`--name: ${fault}.`);
  const material = values.material?.toLowerCase();
  if (material !== undefined && !isMaterial(material))
    throw new UsageError(
      `--material must be one of ${materials.join(', ')}, not ${JSON.stringify(material)}.`,
    );
  const from = values.from?.toLowerCase();
  if (from !== undefined && !finishes.some((finish) => finish === from))
    throw new UsageError(`--from must be one of ${finishes.join(', ')}, not ${JSON.stringify(from)}.`);
  if (from !== undefined && material !== undefined)
    throw new UsageError(`--material does not go with --from, which keeps the material of ${from}.`);
  const asked = (values.format ?? []).flatMap((each) => each.toLowerCase().split(/\s*,\s*/));
  const unknown = asked.find((format) => !isFormat(format));
  if (unknown !== undefined)
    throw new UsageError(`--format must be one of ${formats.join(', ')}, not ${JSON.stringify(unknown)}.`);
  return {
    source,
    from,
    name,
    out,
    material,
    accent,
    token,
    themes,
    formats: asked.filter(isFormat),
    dark,
    preview,
    force,
  };
}
