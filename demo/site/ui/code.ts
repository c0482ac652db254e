import { button } from './controls.js';
import { html } from './dom.js';

const TOKENS = new RegExp(
  [
    /(?<comment>\/\/.*)/,
    /(?<text>'(?:\\.|[^'\\])*')/,
    /(?<keyword>\b(?:import|from|const|await|try|catch|for|of|new)\b(?!\())/,
    /(?<number>\b\d+n?\b)/,
    /\w+|[^]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

function highlight(source: string) {
  return [...source.matchAll(TOKENS)].map(({ 0: token, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
    return kind ? html('span', { class: `token-${kind}` }, token) : token;
  });
}

/** One line of text as a string literal. */
export const quote = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;

/** A code sample with a button that copies it. */
export function codePanel() {
  const code = html('code');
  const copy = button('Copy', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      copy.textContent = 'Copied';
    } catch {
      // The clipboard is closed to pages on plain HTTP, but the user can still copy a selection.
      getSelection()?.selectAllChildren(code);
      copy.textContent = 'Selected';
    }
    setTimeout(() => (copy.textContent = 'Copy'), 1500);
  });
  copy.ariaLive = 'polite';
  const element = html(
    'div',
    { class: 'panel code' },
    html('header', {}, html('h3', {}, 'Code'), copy),
    html('pre', { tabindex: 0 }, code),
  );
  function show(source: string): void {
    code.replaceChildren(...highlight(source.trim()));
    code.normalize();
  }
  return { element, show };
}
