import manifest from '../../package.json' with { type: 'json' };
import type { Parser } from './values.ts';

export const TESTED_VERSION: string = manifest.devDependencies['@anthropic-ai/claude-code'];
/** The oldest release on which the whole suite has passed. */
export const OLDEST_VERSION = '2.1.240';

export function isExact(version: string): boolean {
  return /^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version);
}

export function isTooOld(version: string): boolean {
  const sortable = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(9, '0'));
  return sortable(version) < sortable(OLDEST_VERSION);
}

export const claudeVersion: Parser<string> = (value) => {
  const version = value.toLowerCase().replace(/^v(?=\d)/, '');
  if (['latest', 'stable', 'next'].includes(version)) return version;
  if (!isExact(version))
    throw new Error(`Give an exact version such as \`${TESTED_VERSION}\`, \`stable\` or \`latest\`.`);
  if (isTooOld(version)) throw new Error(`The oldest Claude Code that works is ${OLDEST_VERSION}.`);
  return version;
};
