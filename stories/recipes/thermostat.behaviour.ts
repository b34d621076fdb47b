export function runThermostat(form: HTMLElement): () => void {
  const target = form.querySelector('dt-knob')!;
  const mode = form.querySelector('dt-selector')!;
  const tabs = form.querySelector('dt-tabs')!;
  const status = form.querySelector('output')!;
  const dialog = form.querySelector('dialog')!;
  // Read this from your sensor.
  const temperature = 19.5;

  function show(): void {
    const isHeating = temperature < target.value && ['Heat', 'Auto'].includes(mode.value);
    const isCooling = temperature > target.value && ['Cool', 'Auto'].includes(mode.value);
    const resting = mode.value === 'Off' ? 'Off' : 'Idle';
    const words = isHeating ? 'Heating' : isCooling ? 'Cooling' : resting;
    if (status.textContent !== words) status.textContent = words;
    form.querySelector('dt-lamp')!.color = isHeating ? 'red' : isCooling ? 'green' : 'off';
    form.querySelector('dt-digits')!.value = `${target.value.toFixed(1)}°C`;
    form.querySelector('.room')!.textContent = form.querySelector<HTMLInputElement>('[name=room]')!.value;
  }

  function onInvalid({ target: field }: Event): void {
    // The browser points at the first bad field, which must be on show by then.
    if (field !== form.querySelector('input:invalid')) return;
    tabs.selected = [...tabs.children].findIndex((page) => page.contains(field as Node));
    tabs.focus();
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    // Send `new FormData(form)` to your server.
    status.textContent = 'Saved';
  }

  const listening = new AbortController();
  const { signal } = listening;
  form.addEventListener('input', show, { signal });
  // `invalid` does not bubble.
  form.addEventListener('invalid', onInvalid, { signal, capture: true });
  form.addEventListener('submit', onSubmit, { signal });
  form.querySelector('.help')!.addEventListener('click', () => dialog.showModal(), { signal });
  form.querySelector('.close')!.addEventListener('click', () => dialog.close(), { signal });
  return () => listening.abort();
}
