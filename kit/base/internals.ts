export type FormInternals = Pick<
  ElementInternals,
  | 'form'
  | 'labels'
  | 'validity'
  | 'validationMessage'
  | 'willValidate'
  | 'setFormValue'
  | 'setValidity'
  | 'checkValidity'
  | 'reportValidity'
>;

/** jsdom and happy-dom have no form values. There a control still finds its form and knows its validity. */
export function formInternalsOf(host: HTMLElement): FormInternals {
  const real = host.attachInternals?.() as ElementInternals | undefined;
  if (real?.setFormValue) return real;
  const isValid = (): boolean => !standIn.validationMessage;
  const standIn: FormInternals = {
    get form() {
      return host.closest('form');
    },
    get labels() {
      return real?.labels as NodeList;
    },
    validity: { valid: true } as ValidityState,
    validationMessage: '',
    willValidate: true,
    setFormValue() {},
    setValidity(flags, message) {
      Object.assign(standIn, { validity: { ...flags, valid: !message }, validationMessage: message });
    },
    checkValidity: isValid,
    reportValidity: isValid,
  };
  return standIn;
}
