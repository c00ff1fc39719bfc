/** What is being typed in a field counts only once that is left. */
export function finishTyping(): void {
  document.querySelector<HTMLElement>(':is(input, textarea):focus')?.blur();
}
