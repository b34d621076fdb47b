// The analyser's own types leave out what it exports for use from code.
declare module '@custom-elements-manifest/analyzer' {
  import type { Package } from 'custom-elements-manifest';

  export { default as ts } from 'typescript';
  export function create(input: { modules: unknown[]; plugins: unknown[] }): Package;
}

declare module '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js' {
  export function litPlugin(): unknown[];
}
