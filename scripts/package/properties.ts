/** Compiles Lit's `@property` to `static properties`, so that no page loads the decorator or the compiler's helper. */
import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';
import { applyEdits, type Edit } from './edits.ts';

export function staticProperties(): Plugin {
  return {
    name: 'detent:static-properties',
    transform: {
      filter: { id: /\.ts$/, code: '@property(' },
      handler(code) {
        const edits: Edit[] = [];
        const textOf = ({ start, end }: Omit<Edit, 'text'>): string => code.slice(start, end);
        new Visitor({
          ClassBody({ body, end }) {
            const declared = body.flatMap((member) => {
              if (!('decorators' in member)) return [];
              return member.decorators.flatMap((decorator) => {
                const call = decorator.expression;
                if (call.type !== 'CallExpression' || textOf(call.callee) !== 'property') return [];
                edits.push({ start: decorator.start, end: decorator.end, text: '' });
                const [name, options] = [textOf(member.key), call.arguments.map(textOf).join() || '{}'];
                // That is Lit's default. The source spells it out for the manifest.
                return `${name}: ${options.replace(`attribute: '${name.toLowerCase()}',`, '')}`;
              });
            });
            const text = `static properties = { ${declared.join()} };`;
            if (declared.length > 0) edits.push({ start: end - 1, end: end - 1, text });
          },
        }).visit(this.parse(code, { lang: 'ts' }));
        return applyEdits(code, edits).replace("import { property } from 'lit/decorators.js';", '');
      },
    },
  };
}
