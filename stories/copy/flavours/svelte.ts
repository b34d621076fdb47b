import { bind, withResetValues } from '../bindings.ts';
import type { Draft, Setting } from '../draft.ts';
import { withAttributes } from '../markup.ts';
import { binding, dialects, printMarkup } from '../print-markup.ts';
import { indent } from '../print-value.ts';
import { imports, installComment, lines, paragraphs } from './pieces.ts';

export function svelteComponent(drafted: Draft, setting: Setting): string {
  const { constants, css, script, control } = drafted;
  let { markup } = drafted;
  let state: string | undefined;
  if (script) markup = withAttributes(markup, binding(`{@attach ${script.name}}`));
  else if (control) {
    const { property, event, initial } = control;
    // `bind:` is for native elements only.
    const handler = `on${event}={(event) => (${property} = event.currentTarget.${property})}`;
    markup = bind(markup, control, binding(`{${property}}`, handler));
    state = `let ${property} = $state(${initial});`;
  }
  const header = lines(installComment(setting), imports(drafted), "import 'detent/svelte';");
  return paragraphs(
    `<script lang="ts">\n${indent(paragraphs(header, ...constants, script?.typescript, state))}\n</script>`,
    printMarkup(withResetValues(markup, setting.facts), dialects.svelte),
    css && `<style>\n${indent(css)}\n</style>`,
  );
}
