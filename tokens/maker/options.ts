import { Command } from '@commander-js/extra-typings';
import { upperFirst } from 'es-toolkit';
import { finishes } from '../generated/values.ts';
import { formats, type Format } from '../pipeline/format-names.ts';
import { nameFault } from '../pipeline/source.ts';
import { defaultMaterial, materials } from './materials.ts';

export class UsageError extends Error {}

const quotingHint = 'Put a colour in quotes: to a shell, # starts a comment.';

function oneOf<Choice extends string>(flag: string, choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((each) => each === text.trim().toLowerCase());
    if (choice) return choice;
    throw new UsageError(`${flag} must be one of ${choices.join(', ')}, not ${JSON.stringify(text)}.`);
  };
}

const toMaterial = oneOf('--material', materials);
const addTheme = (text: string, earlier: string[] = []): string[] => [...earlier, text];
const addFormats = (text: string, earlier: Format[] = []): Format[] =>
  earlier.concat(text.split(',').map(oneOf('--format', formats)));

const program = new Command('detent')
  .usage('finish <colour, file or folder> --name <name> --out <folder> [options]')
  .description('Make a Detent finish from a colour or your design tokens, or build one edited by hand.')
  .option('--name <name>', 'The value for data-finish, and the name of the files')
  .option('--out <folder>', 'Where <name>.tokens.json and <name>.css go', '.')
  .option('--material <material>', `${materials.join(', ')} (default: ${defaultMaterial})`, toMaterial)
  .option('--accent <colour>', 'The primary key: a colour, or a token in the file')
  .option('--token <dotted path>', 'The token that holds the brand colour')
  .option('--theme <name>', 'The theme or mode to read it in; repeat to combine several', addTheme)
  .option('--from <finish>', 'Start from one of ours; the colour is then optional', oneOf('--from', finishes))
  .option('--dark', 'Also make <name>-dark, for data-finish-dark')
  .option('--format <format>', `Also write ${formats.join(', ')}; repeat it, or use commas`, addFormats)
  .option('--preview', 'Also write <name>.html, a page of every part in the finish')
  .option('--force', 'Replace files that exist')
  .option('-h, --help', 'Show this')
  .allowExcessArguments()
  .configureOutput({
    outputError(text) {
      const fault = upperFirst(text.replace('error: ', '').trim());
      throw new UsageError(fault.includes('--accent <') ? `${fault}. ${quotingHint}` : fault);
    },
  });

/** The source is a colour, or the path of a file or folder. Only `from` can stand in for it. */
export type FinishOptions = ReturnType<typeof program.opts> & { source?: string };

export const help = `${program.helpInformation()}
Files:
  DTCG and its resolvers, Tokens Studio, Figma variables, Style Dictionary,
  Material Theme Builder, CSS custom properties, YAML, DESIGN.md, or a Detent finish.

Examples:
  detent finish "#0a7d6c" --name acme --out src/finishes --material enamel
  detent finish tokens.json --name acme --token color.brand.500 --theme light
  detent finish --from walnut --accent tomato --name acme --format tailwind
  detent finish acme.tokens.json --force`;

export function parseOptions(args: string[]): FinishOptions | 'help' {
  const options = program.parse(args, { from: 'user' }).opts();
  const { name, from, material, out } = options;
  const [command, source, extra] = program.args;
  if (options.help || args.length === 0 || command === 'help') return 'help';
  const [empty] = Object.entries(options).find(([, value]) => [value].flat().includes('')) ?? [];
  const fault = [
    command !== 'finish' && 'The only command is "detent finish".',
    !(source ?? from) && `Give a colour or a file. ${quotingHint}`,
    extra !== undefined && `Unexpected ${JSON.stringify(extra)}. Put anything with a space in quotes.`,
    empty && `--${empty} is empty.`,
    out.startsWith('-') && args.includes(out) && `--out needs a folder, and ${out} looks like an option.`,
    name && nameFault(name) && `--name: ${nameFault(name)}.`,
    from && material && `--material does not go with --from, which keeps the material of ${from}.`,
  ].find(Boolean);
  if (fault) throw new UsageError(fault);
  return { ...options, source };
}
