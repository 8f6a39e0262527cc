/**
 * A closed dialog or menu hands the focus back a moment later, which on a slow device can be after the next one has
 * opened. It may do so unless the focus is in one that the opener is outside.
 */
export function mayReturnFocusTo(opener: Element | null): boolean {
  return document.activeElement?.closest("[role=dialog], [role=menu]")?.contains(opener) ?? true;
}
