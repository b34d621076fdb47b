import { bind, withResetValues } from '../bindings.ts';
import type { Draft, Setting } from '../draft.ts';
import { withAttributes } from '../markup.ts';
import { binding, dialects, printMarkup } from '../print-markup.ts';
import { indent } from '../print-value.ts';
import { imports, installComment, lines, paragraphs } from './pieces.ts';

export function vueComponent(drafted: Draft, setting: Setting): string {
  const { constants, css, script, control } = drafted;
  let { markup } = drafted;
  let used: string | undefined;
  let body: string | undefined;
  if (script) {
    markup = withAttributes(markup, binding('ref="root"'));
    used = 'onMounted, onUnmounted, ref';
    body = lines(
      'const root = ref();',
      'let stop;',
      `onMounted(() => (stop = ${script.name}(root.value)));`,
      'onUnmounted(() => stop?.());',
    );
  } else if (control) {
    const { property, event, initial } = control;
    // On a custom element, `v-model` knows only `value`.
    const bound =
      property === 'value'
        ? binding('v-model="value"')
        : binding(`:${property}="${property}"`, `@${event}="${property} = $event.target.${property}"`);
    markup = bind(markup, control, bound);
    used = 'ref';
    body = `const ${property} = ref(${initial});`;
  }
  const header = lines(
    installComment(setting),
    "// In vite.config: vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('dt-') } } })",
    used && `import { ${used} } from 'vue';`,
    imports(drafted),
  );
  return paragraphs(
    `<script setup>\n${paragraphs(header, ...constants, script?.javascript, body)}\n</script>`,
    `<template>\n${indent(printMarkup(withResetValues(markup, setting.facts), dialects.vue))}\n</template>`,
    css && `<style scoped>\n${css}\n</style>`,
  );
}
