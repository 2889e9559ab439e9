import lt from 'semver/functions/lt.js';
import valid from 'semver/functions/valid.js';
import manifest from '../../package.json' with { type: 'json' };
import type { ValueParser } from './values.ts';

export const TESTED_VERSION: string = manifest.devDependencies['@anthropic-ai/claude-code'];
/** The oldest release on which the whole suite has passed. */
export const OLDEST_VERSION = '2.1.240';

export function isExact(version: string): boolean {
  return valid(version) === version;
}

export function isTooOld(version: string): boolean {
  return isExact(version) && lt(version, OLDEST_VERSION);
}

export const claudeVersion: ValueParser<string> = (value) => {
  const version = value.toLowerCase().replace(/^v(?=\d)/, '');
  if (['latest', 'stable', 'next'].includes(version)) return version;
  if (!isExact(version))
    throw new Error(`Give an exact version such as \`${TESTED_VERSION}\`, \`stable\` or \`latest\`.`);
  if (isTooOld(version)) throw new Error(`The oldest Claude Code that works is ${OLDEST_VERSION}.`);
  return version;
};
