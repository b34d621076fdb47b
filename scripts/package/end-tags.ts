/** A browser closes whatever is open at the end of a template, so a file that only a browser runs need not. */
import { parseSync, Visitor } from 'rolldown/utils';
import { applyEdits, type Edit } from './edits.ts';

/** One that follows a `${}` stays, since Lit would put a comment of its own in its place. */
const lastEndTags = /(?<!^)(?:<\/[a-z]+>)+$/;

/** For a minified bundle, where a tag of one word is Lit's `html` or `svg`. A server joins templates as text, and needs them whole. */
export function dropLastEndTags(code: string): string {
  const edits: Edit[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi: { quasis, end } }) {
      if (tag.type !== 'Identifier') return;
      const [tags = ''] = lastEndTags.exec(quasis.at(-1)!.value.raw) ?? [];
      edits.push({ start: end - 1 - tags.length, end: end - 1, text: '' });
    },
  }).visit(parseSync('bundle.js', code).program);
  return applyEdits(code, edits);
}
