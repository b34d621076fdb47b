import vue from '@vitejs/plugin-vue';

export default ({ isSsrBuild }) => ({
  base: './',
  logLevel: 'warn',
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('dt-') } } })],
  oxc: { jsx: { runtime: 'automatic' } },
  build: {
    outDir: isSsrBuild ? 'built-server' : 'built',
    minify: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      // React's own Vite plugin passes over 'use client' in the same way.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
});
