interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

function isInstalled(): boolean {
  return (
    matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && !!navigator.standalone)
  );
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

/** Calls `offer` with a way to install the app whenever there is one, and with nothing once there is not. */
export function helpInstall(offer: (install?: () => void) => void, showIosSteps: () => void): void {
  if (isInstalled()) return;
  if (isIos()) offer(showIosSteps);
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer(() => {
      // A browser's prompt can be shown only once.
      offer();
      void (event as InstallPrompt).prompt();
    });
  });
  addEventListener('appinstalled', () => offer());
}
