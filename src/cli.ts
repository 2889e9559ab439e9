#!/usr/bin/env node
import { command } from './cli/command.ts';
import { exit } from './process/signals.ts';

command(process.argv.slice(2), process.env).then(exit);
