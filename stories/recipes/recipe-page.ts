import type { Example } from '../copy/example.ts';
import { exampleCode } from '../manual/code-listing.ts';
import { masthead, notes, page, plate, section, spread } from '../manual/layout.ts';
import type { Page } from '../manual/renderer.ts';
import { liveExample } from '../stage/live-example.ts';

export function recipePage(recipe: Example): Page {
  const { subject } = recipe;
  return ({ title, globals }) =>
    page(
      masthead({ title, lede: subject.purpose }),
      plate(globals, () => liveExample(recipe)),
      section('Try', notes(subject.checks)),
      section('Notes', notes([...(subject.notes ?? []), ...subject.accessibility])),
      spread('Code', exampleCode(recipe, globals)),
    );
}
