export function handleSettings(form: HTMLElement): () => void {
  const volume = form.querySelector('dt-fader')!;
  const alarm = form.querySelector('dt-switch')!;

  function report(color: 'off' | 'green' | 'amber' | 'red', message: string): void {
    form.querySelector('dt-lamp')!.color = color;
    form.querySelector('output')!.textContent = message;
  }

  function onInput(): void {
    const isSilentAlarm = alarm.checked && volume.value === 0;
    volume.setCustomValidity(isSilentAlarm ? 'An alarm needs some volume' : '');
    report('amber', 'Not saved yet');
  }

  function onInvalid({ target }: Event): void {
    report('red', (target as HTMLInputElement).validationMessage);
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    // Send this to your server.
    const settings = [...new FormData(form as HTMLFormElement)] as [string, string][];
    report('green', `Saved: ${settings.map((entry) => entry.join(' ')).join(', ')}`);
  }

  function onReset(): void {
    volume.setCustomValidity('');
    report('off', 'Factory settings');
  }

  const listening = new AbortController();
  const { signal } = listening;
  form.addEventListener('input', onInput, { signal });
  // `invalid` does not bubble.
  form.addEventListener('invalid', onInvalid, { signal, capture: true });
  form.addEventListener('submit', onSubmit, { signal });
  form.addEventListener('reset', onReset, { signal });
  return () => listening.abort();
}
