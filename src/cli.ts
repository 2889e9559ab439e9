#!/usr/bin/env node
import { command } from './command/command.ts';
import { exit } from './process/signals.ts';

exit(await command(process.argv.slice(2), process.env));
