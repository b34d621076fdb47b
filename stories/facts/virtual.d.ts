declare module 'virtual:detent/facts' {
  const facts: import('./facts.ts').Facts;
  export default facts;
}
