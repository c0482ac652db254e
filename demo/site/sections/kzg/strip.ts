import { html, svg } from '../../ui/dom.js';
import { tile } from '../../ui/shapes.js';
import type { Fingerprint } from '../../worker/values.js';

/** One item of the row below a figure: a picture or a large figure, with a name and a note. */
export function exhibit(name: string, note: string, content?: Fingerprint | Element) {
  const picture =
    content instanceof Element
      ? content
      : svg('svg', { width: 52, height: 52, 'aria-hidden': 'true' }, tile([26, 26], content, 50));
  const caption = html('div', {}, html('strong', {}, name), html('span', {}, note));
  return html('div', { class: 'exhibit', 'data-name': name }, picture, caption);
}
