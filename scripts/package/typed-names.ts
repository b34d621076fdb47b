/** The public names that only the types know of: tags, hooks, controls, message keys, options and engine events. */
import path from 'node:path';
import ts from 'typescript';
import { originals } from '../../originals/list.ts';
import { moduleEntries, projectRoot } from './entries.ts';

type Maybe = ts.Type | undefined;

function createProgram(): ts.Program {
  const { config } = ts.readConfigFile(path.join(projectRoot, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, projectRoot);
  const sources = moduleEntries().map(({ source }) => path.join(projectRoot, source));
  return ts.createProgram(sources, { ...options, types: [] });
}

/** Each step takes and gives `undefined` where a type has no such member. */
class TypeReader {
  readonly #program = createProgram();
  readonly #checker = this.#program.getTypeChecker();

  global(name: string): Maybe {
    const symbol = this.#checker.resolveName(name, undefined, ts.SymbolFlags.Type, false);
    return symbol && this.#checker.getDeclaredTypeOfSymbol(symbol);
  }

  /** An entry's exported values, as the members of one type. */
  entry(name: string): Maybe {
    const { source = '' } = moduleEntries().find((entry) => entry.name === name) ?? {};
    const file = this.#program.getSourceFile(path.join(projectRoot, source));
    return this.#typeOf(file && this.#checker.getSymbolAtLocation(file));
  }

  member(type: Maybe, name: string): Maybe {
    return this.#typeOf(type?.getProperty(name));
  }

  keys(type: Maybe): string[] {
    return type?.getProperties().map(({ name }) => name) ?? [];
  }

  parameter(callable: Maybe, index: number): Maybe {
    return this.#typeOf(callable?.getCallSignatures()[0]?.parameters[index]);
  }

  result(callable: Maybe): Maybe {
    return callable?.getCallSignatures()[0]?.getReturnType();
  }

  /** The strings of a union of literals. */
  words(type: Maybe): string[] {
    const members = type?.isUnion() ? type.types : [type];
    return members.flatMap((member) => (member?.isStringLiteral() ? member.value : []));
  }

  #typeOf(symbol: ts.Symbol | undefined): Maybe {
    return symbol && this.#checker.getTypeOfSymbol(symbol).getNonNullableType();
  }
}

function prefixed(prefix: string, groups: Record<string, string[]>): string[] {
  return Object.entries(groups).flatMap(([kind, names]) => names.map((name) => `${prefix} ${kind} ${name}`));
}

function gameNames(read: TypeReader, game: string): string[] {
  const element = read.member(read.global('HTMLElementTagNameMap'), `dt-${game}`);
  const hooks = read.member(element, 'hooks');
  const mount = read.member(read.entry(`originals/${game}`), 'mount');
  return prefixed(`<dt-${game}>`, {
    hook: read.keys(hooks),
    control: read.words(read.parameter(read.member(hooks, 'set'), 0)),
    message: read.keys(read.member(element, 'messages')),
    option: read.keys(read.parameter(mount, 1)),
    handle: read.keys(read.result(mount)),
  });
}

function engineNames(read: TypeReader, game: string): string[] {
  const entry = read.entry(`originals/${game}/engine`);
  return read.keys(entry).flatMap((name) => {
    const create = read.member(entry, name);
    const engine = read.result(create);
    const event = read.result(read.member(engine, 'drain'))?.getNumberIndexType();
    if (!event) return [];
    return prefixed(`engine ${game}`, {
      config: read.keys(read.parameter(create, 0)),
      input: read.keys(read.parameter(read.member(engine, 'step'), 0)),
      event: read.words(read.member(event, 'type')),
    });
  });
}

function gameApiNames(read: TypeReader): string[] {
  const definition = read.parameter(read.member(read.entry('game'), 'defineGame'), 0);
  const setup = read.member(definition, 'setup');
  const layout = read.member(read.result(setup), 'layout');
  return prefixed('defineGame', {
    definition: read.keys(definition),
    game: read.keys(read.parameter(setup, 0)),
    program: read.keys(read.result(setup)),
    layout: read.keys(read.result(layout)),
  });
}

export function listTypedNames(): string[] {
  const read = new TypeReader();
  const tags = read.keys(read.global('HTMLElementTagNameMap')).filter((tag) => tag.startsWith('dt-'));
  return [
    ...tags.map((tag) => `<${tag}>`),
    ...gameApiNames(read),
    ...originals.flatMap((game) => [...gameNames(read, game), ...engineNames(read, game)]),
  ];
}
