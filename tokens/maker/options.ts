import { parseArgs } from 'node:util';
import { nameFault } from '../pipeline/source.ts';
import { defaultMaterial, isMaterial, materials, type Material } from './materials.ts';

export interface FinishOptions {
  /** A colour, or the path of a file. */
  source: string;
  name?: string;
  out: string;
  material?: Material;
  accent?: string;
  token?: string;
  themes: string[];
  force: boolean;
}

export class UsageError extends Error {}

export const help = `Make a Detent finish from a colour or a token export, or build one edited by hand.

Usage
  detent finish <colour or file> --name <name> --out <folder> [options]

Options
  --name <name>          The value for data-finish, and the name of both files
  --out <folder>         Where <name>.tokens.json and <name>.css go (default: here)
  --material <material>  ${materials.join(', ')} (default: ${defaultMaterial})
  --accent <colour>      The primary key: a colour, or a token in the file
  --token <dotted path>  The token that holds the brand colour
  --theme <name>         The theme or mode to read it in; repeat to combine several
  --force                Replace files that exist
  -h, --help             Show this

Files
  DTCG, Tokens Studio, Figma variables, Style Dictionary, Material Theme Builder,
  or a Detent finish.

Examples
  detent finish "#0a7d6c" --name acme --out src/finishes --material enamel
  detent finish tokens.json --name acme --token color.brand.500 --theme light
  detent finish acme.tokens.json --force`;

const flags = {
  name: { type: 'string' },
  out: { type: 'string' },
  material: { type: 'string' },
  accent: { type: 'string' },
  token: { type: 'string' },
  theme: { type: 'string', multiple: true },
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
  if (!source) throw new UsageError(`Give a colour or a file. ${quotingHint}`);
  if (extra !== undefined)
    throw new UsageError(`Unexpected ${JSON.stringify(extra)}. Put anything with a space in quotes.`);
  const empty = Object.entries(values).find(([, value]) => [value].flat().includes(''));
  if (empty) throw new UsageError(`--${empty[0]} is empty.`);

  const { name, out = '.', accent, token, theme: themes = [], force = false } = values;
  const fault = name === undefined ? undefined : nameFault(name);
  if (fault) throw new UsageError(`--name: ${fault}.`);
  const material = values.material?.toLowerCase();
  if (material !== undefined && !isMaterial(material))
    throw new UsageError(
      `--material must be one of ${materials.join(', ')}, not ${JSON.stringify(material)}.`,
    );
  return { source, name, out, material, accent, token, themes, force };
}
