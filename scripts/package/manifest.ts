/** Reads the custom-elements manifest from the sources' JSDoc and decorators. */
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import type {
  CustomElementDeclaration,
  Declaration,
  JavaScriptModule,
  Package,
} from 'custom-elements-manifest';
import { elementEntries, projectRoot } from './entries.ts';
import { withElementClass } from './game-source.ts';

const baseClasses = ['kit/base/*.ts', 'originals/shared/handheld/element.ts'];

function isElement(declaration: Declaration): declaration is CustomElementDeclaration {
  return 'tagName' in declaration;
}

/** The analyser goes by the getter, and so misses what only the setter takes: `sound="off"`, `defaultValue={4}`. */
const setterTypes = {
  name: 'detent:setter-types',
  analyzePhase({ node, moduleDoc }: { node: ts.Node; moduleDoc: JavaScriptModule }): void {
    if (!ts.isSetAccessor(node)) return;
    const text = node.parameters[0]?.type?.getText() ?? '';
    const owner = moduleDoc.declarations?.findLast(
      ({ kind }) => kind === 'class',
    ) as CustomElementDeclaration;
    const name = node.name.getText();
    const attribute = owner.attributes?.find(({ fieldName }) => fieldName === name);
    const field = owner.members?.find((member) => member.name === name);
    if (!attribute && field?.kind === 'field') field.type = { text };
    else if (attribute && /'\w+'/.test(text)) attribute.type = { text };
  },
};

function analyse(files: string[]): JavaScriptModule[] {
  const modules = files.map((file) =>
    ts.createSourceFile(
      file,
      withElementClass(path.join(projectRoot, file), readFileSync(path.join(projectRoot, file), 'utf8')),
      ts.ScriptTarget.ES2022,
      true,
    ),
  );
  return create({ modules, plugins: [...litPlugin(), setterTypes] }).modules;
}

/** The base classes are not exported, so each element stands whole, with only what its users may touch. */
function publicFace(element: CustomElementDeclaration): CustomElementDeclaration {
  const face = {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    members: element.members?.filter((member) => !member.static && (member.privacy ?? 'public') === 'public'),
    attributes: element.attributes?.map((attribute) => ({
      ...attribute,
      type: attribute.type && { text: attribute.type.text.replace(/^\| | \| undefined$/g, '') },
    })),
    // The analyser takes `new Event(type)` for an event named "type".
    events: element.events?.filter(({ description }) => description),
  };
  return JSON.parse(JSON.stringify(face), (key, value: unknown) =>
    key === 'inheritedFrom' ? undefined : value,
  ) as CustomElementDeclaration;
}

/** One module for each part and game, at its path in the package. It needs no build. */
export function readManifest(): Package {
  const entries = elementEntries();
  const bases = globSync(baseClasses, { cwd: projectRoot, exclude: ['**/*.test.ts'] });
  const analysed = analyse([...bases, ...entries.map(({ source }) => source)]);

  const modules = entries.map(({ name, source, tag }): JavaScriptModule => {
    const { declarations = [], exports = [] } = analysed.find((module) => module.path === source) ?? {};
    const element = declarations.filter(isElement).find(({ tagName }) => tagName === tag);
    if (!element) throw new Error(`${source} has no class whose JSDoc says "@tag ${tag}".`);
    const module = `dist/${name}.js`;
    return {
      kind: 'javascript-module',
      path: module,
      declarations: declarations.map((declared) => (declared === element ? publicFace(element) : declared)),
      exports: [
        ...exports.map((exported) => ({
          ...exported,
          declaration: { name: exported.declaration.name, module },
        })),
        { kind: 'custom-element-definition', name: tag, declaration: { name: element.name, module } },
      ],
    };
  });
  return { schemaVersion: '1.0.0', modules };
}

export function elementsOf({ modules }: Package): CustomElementDeclaration[] {
  return modules.flatMap(({ declarations = [] }) => declarations.filter(isElement));
}
