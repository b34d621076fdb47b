import { css } from 'lit';
import { shade } from '../../../../kit/styles/light.ts';
import { recess } from '../../../../kit/styles/recess.ts';
import * as token from '../../../../tokens/generated/variables.ts';

export const dialogStyles = css`
  dialog {
    width: 300px;
    max-width: calc(var(--_width) * 1px - 16px);
    max-height: calc(var(--_height) * 1px - 8px);
    padding: 0;
    border: 0;
    border-radius: ${token.radiusPanel};
    background: none;
    overflow: auto;
    box-shadow: 0 18px 40px ${shade(40)};
  }

  [data-layout='wide'] dialog {
    width: 520px;
  }

  dialog::backdrop {
    background: color-mix(in srgb, ${token.colorShadow} 55%, transparent);
  }

  .dialog-content,
  .dialog-content label {
    display: grid;
    gap: 8px;
  }

  .dialog-content h2 {
    margin: 6px 0;
    font: inherit;
    font-size: 16px;
    overflow-wrap: anywhere;
  }

  .dialog-text,
  .dialog-field {
    font: 600 14px/1.3 ${token.fontLabel};
    letter-spacing: 0.02em;
    text-transform: none;
    overflow-wrap: anywhere;
    user-select: text;
    -webkit-user-select: text;
  }

  .dialog-field {
    box-sizing: border-box;
    width: 100%;
    padding: 11px 12px;
    border: 0;
    border-bottom: 1px solid ${token.colorEdge};
    border-radius: 5px;
    /* Any smaller, and iOS zooms the page when the field takes focus. */
    font-size: 16px;
    color: ${token.colorWellInk};
    ${recess()}
    resize: none;
  }

  .dialog-field:focus-visible {
    outline: 2px solid ${token.colorFocus};
    outline-offset: 2px;
  }

  .dialog-choices {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }

  .dialog-choices dt-key {
    flex: 1 0 auto;
  }

  .dialog-text:empty {
    margin-top: -8px;
  }

  .dialog-actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 10px;
  }
`;
