import { css } from 'lit';
import { proseStyles } from '../../../../kit/native/prose.styles.ts';
import { surfaceStyles } from '../../../../kit/native/surface.styles.ts';
import { textFieldStyles } from '../../../../kit/native/text-field.styles.ts';

/** The look is that of `native.css`, nested so that it leaves the rest of the case alone. */
export const dialogStyles = css`
  .dialog-layer {
    ${surfaceStyles}
    ${proseStyles}
    ${textFieldStyles}
  }

  dialog[open] {
    display: grid;
    gap: 10px;
    width: 300px;
    max-width: calc(var(--_width) * 1px - 16px);
    max-height: calc(var(--_height) * 1px - 8px);
    padding: 16px;
    overflow-wrap: anywhere;
  }

  [data-layout='wide'] dialog {
    width: 520px;
  }

  /* The case takes no size from the page. Any smaller, and iOS zooms the page when a field takes focus. */
  dialog[open] :is(h2, p, .dialog-field) {
    margin: 0;
    font-size: 16px;
    user-select: text;
    -webkit-user-select: text;
  }

  #dialog-title {
    font-size: 20px;
  }

  dialog[open] p:empty {
    position: absolute;
  }

  .dialog-field {
    resize: none;
  }

  dialog label {
    display: grid;
    gap: 8px;
  }

  .dialog-choices,
  .dialog-actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 10px;
  }

  .dialog-choices {
    gap: 5px;
  }

  .dialog-choices dt-key {
    flex: 1 0 auto;
  }
`;
