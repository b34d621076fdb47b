import { Workbox } from 'workbox-window';

/**
 * Makes the app work offline. When a newer build is ready, `offer` gets a function that moves to it.
 * Nothing reloads unasked: if another tab accepts the update, this one is only offered it.
 */
export function keepUpToDate(offer: (accept: () => void) => void, isMidRun: () => boolean): void {
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('service-worker.js');
  let accepted = false;
  let controlled = navigator.serviceWorker.controller !== null;

  workbox.addEventListener('waiting', () =>
    offer(() => {
      accepted = true;
      workbox.messageSkipWaiting();
    }),
  );
  workbox.addEventListener('controlling', () => {
    if (accepted && !isMidRun()) location.reload();
    else if (controlled || accepted) offer(() => location.reload());
    controlled = true;
  });

  workbox.register().then(
    (registration) => {
      // An installed app can stay open for weeks. Offline, the check fails and waits for next time.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration?.update().catch(() => {});
      });
    },
    (error: unknown) => console.warn('Zap cannot be kept for offline play here.', error),
  );
}
