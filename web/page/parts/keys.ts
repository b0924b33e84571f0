// Keys that press a button from anywhere on the page.

let isByPointer = false;

addEventListener("pointerdown", () => (isByPointer = true), true);
addEventListener("keydown", (event) => (isByPointer &&= event.key !== "Tab"), true);

/** Whether the focus is where a click or a tap left it. Then its user did not ask to steer it by keys. */
export function wasClicked(): boolean {
  return isByPointer;
}

/** Offers each key to `choose` before the focused control, and presses the button that it names. */
export function onKey(
  closed: AbortSignal,
  choose: (event: KeyboardEvent, target: HTMLElement) => HTMLButtonElement | false,
): void {
  const handle = (event: KeyboardEvent): void => {
    const button = choose(event, event.target as HTMLElement);
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  };
  document.addEventListener("keydown", handle, { signal: closed, capture: true });
}

export function isPlain({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !altKey && !ctrlKey && !metaKey;
}
