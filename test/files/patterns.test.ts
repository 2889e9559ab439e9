import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Patterns } from '../../src/files/patterns.ts';
import { SEED } from '../harness.ts';

const name = fc.stringMatching(/^[a-zя.][a-z0-9 ()[\]+$é_-]{0,6}[a-z]$/);
const path = fc.array(name, { minLength: 1, maxLength: 4 }).map((parts) => parts.join('/'));
const IN_APP = { root: '/work', prefix: 'app/' };

test('a path, however it is written, matches itself and what is in it', () => {
  const spelling = fc.constantFrom(
    (p) => p,
    (p) => `./${p}`,
    (p) => `${p}/`,
    (p) => `/${p}`,
    (p) => `/work/app/${p}`,
    (p) => `../app/${p}`,
  );
  const property = fc.property(path, spelling, name, (folder, spell, file) => {
    const patterns = new Patterns([spell(folder)], IN_APP);
    expect([
      patterns.has(`app/${folder}`),
      patterns.has(`app/${folder}/${file}`),
      patterns.has(`OTHER/${folder}`),
    ]).toEqual([true, true, false]);
  });
  fc.assert(property, SEED);
});

test('a pattern without a slash matches at any depth, and one with a slash does not', () => {
  const property = fc.property(path, (folder) => {
    expect([
      new Patterns(['*.LOCK']).has(`${folder}/.a.LOCK`),
      new Patterns(['A/*.LOCK']).has(`${folder}/A/a.LOCK`),
    ]).toEqual([true, false]);
  });
  fc.assert(property, SEED);
});

test('the last match wins', () => {
  const property = fc.property(path, fc.array(fc.tuple(fc.boolean(), fc.boolean())), (file, rules) => {
    const sources = rules.map(([matches, keeps]) => `${keeps ? '' : '!'}${matches ? `./${file}` : 'OTHER'}`);
    expect(new Patterns(sources).has(file)).toBe(rules.findLast(([matches]) => matches)?.[1] ?? false);
  });
  fc.assert(property, SEED);
});
