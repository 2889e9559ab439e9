#!/usr/bin/env node
import { command } from './cli/command.ts';
import { exit } from './process/signals.ts';

// Only a green verdict clears this, so no other way out can pass for one.
process.exitCode = 1;
void command(process.argv.slice(2), process.env).then(exit);
