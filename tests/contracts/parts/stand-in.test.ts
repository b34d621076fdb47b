import { css, unsafeCSS } from 'lit';
import { expect, test } from 'vitest';
import { shrinkCss } from '../../../scripts/package/templates.ts';
import { copyRules, overriding, quoted } from '../../../kit/styles/stand-in.ts';

const styles = css`
  /* A note; with {braces}. */
  .bank [part='key'] > * {
    margin: 0 1px;
    --_rise: 2px;
  }

  b {
    color: red;
  }

  @media (forced-colors: active) {
    .bank [part='key'] > * {
      border: 1px solid;
    }
  }
`;

test.each([
  ['as written', styles],
  ['as built', unsafeCSS(shrinkCss(styles.cssText))],
])('only the named rules are copied, with their conditions, from styles %s', (_, source) => {
  expect(shrinkCss(copyRules(source, { ".bank [part='key'] > *": '::slotted(option)' }))).toBe(
    '::slotted(option){margin:0 1px!important;--_rise:2px!important}' +
      '@media (forced-colors){::slotted(option){border:1px solid!important}}',
  );
});

test.each(['.bank button::before', ".a[b='c'] + d::after", ':is(a, b) :not(.c) > e'])(
  'the rule for %s is still found once it is built',
  (selector) => {
    const built = unsafeCSS(shrinkCss(`${selector} { top: 0 }`));
    expect(copyRules(built, { [selector]: 'b' })).toBe('b{top:0 !important}');
  },
);

test('overriding keeps every rule', () => {
  expect(overriding(styles).match(/!important/g)).toHaveLength(4);
});

test('a quoted text can end no string, rule or element', () => {
  expect(quoted('a"]}</style>\\\n🎛')).toBe('"a\\22 \\5d \\7d \\3c \\2f style\\3e \\5c \\a \\1f39b "');
});
