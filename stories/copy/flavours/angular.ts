import { apiOf } from '../../facts/facts.ts';
import { bind, type BoundControl } from '../bindings.ts';
import { objectProperties, type Draft, type Setting } from '../draft.ts';
import { kebabCase, withAttributes, type Markup } from '../markup.ts';
import { binding, dialects, escapeTemplate, printMarkup } from '../print-markup.ts';
import { indent, printList, printValue } from '../print-value.ts';
import { imports, installComment, lines, paragraphs } from './pieces.ts';

interface Wiring {
  markup: Markup;
  /** What it takes from `@angular/core`. */
  core: string[];
  imports?: string;
  /** What stands before the component. */
  before?: string;
  /** The component's `imports`. */
  directives?: string;
  members?: string;
}

/** Angular's forms know only native controls, and reach any other through one of these. */
function valueAccessor(name: string, className: string, control: BoundControl): string {
  const { element, property, type, event } = control;
  const selector = ['formControl', 'formControlName', 'ngModel'].map((use) => `${element.tag}[${use}]`);
  return `@Directive({
  selector: '${selector.join(', ')}',
  providers: [{ provide: NG_VALUE_ACCESSOR, useExisting: ${name}, multi: true }],
  host: { '(${event})': 'onChange(element.${property})', '(focusout)': 'onTouched()' },
})
export class ${name} implements ControlValueAccessor {
  protected readonly element = inject<ElementRef<${className}>>(ElementRef).nativeElement;
  protected onChange: (${property}: ${type}) => void = () => {};
  protected onTouched: () => void = () => {};

  writeValue(${property}: ${type}) {
    this.element.${property} = ${property};
  }
  registerOnChange(onChange: (${property}: ${type}) => void) {
    this.onChange = onChange;
  }
  registerOnTouched(onTouched: () => void) {
    this.onTouched = onTouched;
  }
  setDisabledState(disabled: boolean) {
    this.element.disabled = disabled;
  }
}`;
}

function wireControl(markup: Markup, control: BoundControl, { facts }: Setting): Wiring {
  const { element, initial } = control;
  const { className, entry } = apiOf(facts, element.tag);
  const accessor = `${className}Accessor`;
  const state = element.attributes.disabled ? `{ value: ${initial}, disabled: true }` : initial;
  const forms = ['type ControlValueAccessor', 'FormControl', 'NG_VALUE_ACCESSOR', 'ReactiveFormsModule'];
  return {
    markup: bind(markup, control, { disabled: undefined, ...binding('[formControl]="control"') }),
    core: ['Directive', 'ElementRef', 'inject'],
    imports: lines(
      `import ${printList('{', forms, '}', ' ')} from '@angular/forms';`,
      `import type { ${className} } from '${entry}';`,
    ),
    before: valueAccessor(accessor, className, control),
    directives: `imports: [ReactiveFormsModule, ${accessor}],`,
    members: `readonly control = new FormControl(${state}, { nonNullable: true });`,
  };
}

function wire({ markup, script, control }: Draft, setting: Setting): Wiring {
  if (control) return wireControl(markup, control, setting);
  if (!script) return { markup, core: [] };
  const call = `${script.name}(this.root().nativeElement)`;
  const start = script.stops
    ? `const destroyRef = inject(DestroyRef);\nafterNextRender(() => destroyRef.onDestroy(${call}));`
    : `afterNextRender(() => ${call});`;
  return {
    markup: withAttributes(markup, binding('#root')),
    core: ['afterNextRender', 'ElementRef', 'viewChild', ...(script.stops ? ['DestroyRef', 'inject'] : [])],
    before: script.typescript,
    members: paragraphs(
      "private readonly root = viewChild.required<ElementRef<HTMLElement>>('root');",
      `constructor() {\n${indent(start)}\n}`,
    ),
  };
}

export function angularComponent(drafted: Draft, setting: Setting): string {
  const { name, stylesheets, entries, css } = drafted;
  const wiring = wire(drafted, setting);
  const core = ['Component', 'CUSTOM_ELEMENTS_SCHEMA', ...wiring.core].sort((a, b) => a.localeCompare(b));
  const header = lines(
    installComment(setting),
    ...stylesheets.map((sheet) => `// In src/styles.css: @import 'detent/${sheet}';`),
    `import ${printList('{', core, '}', ' ')} from '@angular/core';`,
    wiring.imports,
    imports({ stylesheets: [], entries }),
  );
  const metadata = lines(
    `selector: 'app${kebabCase(name)}',`,
    wiring.directives,
    'schemas: [CUSTOM_ELEMENTS_SCHEMA],',
    `template: \`\n${indent(printMarkup(wiring.markup, dialects.angular))}\n\`,`,
    css && `styles: \`\n${indent(escapeTemplate(css))}\n\`,`,
  );
  const members = paragraphs(
    ...objectProperties(drafted.markup).map(
      (given) => `protected readonly ${given.name} = ${printValue(given.value)};`,
    ),
    wiring.members,
  );
  return paragraphs(
    header,
    wiring.before,
    `@Component({\n${indent(metadata)}\n})\nexport class ${name} {${members && `\n${indent(members)}\n`}}`,
  );
}
