/// <reference types="vite/client" />
import type { Section, Settings } from './section.js';
import { addressOf, readAddress } from './shell/address.js';
import { pickers } from './shell/pickers.js';
import { html } from './ui/dom.js';
import { connect } from './worker/connection.js';

const modules = import.meta.glob<Section>('./sections/*/section.ts', {
  eager: true,
  import: 'default',
});
const sections = Object.entries(modules)
  .map(([path, section]) => ({ ...section, id: path.split('/')[2] }))
  .toSorted((a, b) => a.order - b.order);

const find = (selector: string) => document.querySelector(selector) as HTMLElement;
const main = find('main');
const links = sections.map(({ name }) => html('a', {}, name));
const settingsPanel = pickers((settings) => {
  location.hash = addressOf(readAddress().id || sections[0].id, settings);
});

let visit: { index: number; controller: AbortController } | undefined;

function showNavigation(index: number, settings: Settings): void {
  links.forEach((link, i) => {
    link.href = addressOf(sections[i].id, settings);
    link.ariaCurrent = i === index ? 'page' : null;
  });
  settingsPanel.show(settings);
}

function nextLink(index: number, settings: Settings) {
  const next = sections.at(index + 1);
  return (
    next &&
    html(
      'a',
      { class: 'next', href: addressOf(next.id, settings) },
      html('span', { class: 'eyebrow' }, `Next: ${next.name}`),
      next.title,
    )
  );
}

function show(): void {
  const { id: wanted, settings } = readAddress();
  const index = Math.max(
    0,
    sections.findIndex(({ id }) => id === wanted),
  );
  const { id, name, title, summary, mount } = sections[index];
  const previous = visit;
  previous?.controller.abort();
  visit = { index, controller: new AbortController() };
  const { signal } = visit.controller;

  document.title = `${name} · millerloop`;
  showNavigation(index, settings);
  const root = html('div', { class: 'section', 'data-section': id });
  const heading = html(
    'header',
    { class: 'introduction' },
    html('p', { class: 'eyebrow' }, name),
    html('h1', {}, title),
    html('p', { class: 'summary' }, summary),
  );
  main.replaceChildren(html('div', {}, heading, root, nextLink(index, settings)));
  mount({
    ...settings,
    root,
    signal,
    connect: (changes) => connect({ section: id, ...settings, ...changes }, signal),
  });

  if (previous && previous.index !== index) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

find('nav').append(html('ol', {}, ...links.map((link) => html('li', {}, link))));
find('.pickers').append(...settingsPanel.elements);
find('.skip').addEventListener('click', () => main.focus());
addEventListener('hashchange', show);
show();
