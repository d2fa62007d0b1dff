// Presses that the hand made and the GM did not mean. They are stopped at the document, ahead of every control.

/** Controls that are clicked quickly on purpose. */
const REPEATING = '[data-repeats], .stepper button';

let firstPressed: Element | null = null;

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? (target.closest('button') ?? target) : null;
}

/** What has come under the pointer between the two presses of a double click does not take the focus. */
export function watchPress(event: MouseEvent): void {
  if (event.detail <= 1) firstPressed = controlOf(event);
  else if (controlOf(event) !== firstPressed) event.preventDefault();
}

export function dropSecondClick(event: MouseEvent): void {
  const control = controlOf(event);
  if (event.detail <= 1 || (control === firstPressed && control?.matches(REPEATING))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Enter held down would press a button again, and then whatever took the focus from it. */
export function dropHeldEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !event.repeat || controlOf(event)?.matches(`textarea, ${REPEATING}`)) return;
  event.preventDefault();
  event.stopPropagation();
}
