// The entry point of a process that runs `@actions/cache`, which prints its own warnings and cannot be stopped.
import { restoreCache, saveCache } from '@actions/cache';

const [verb, file = '', key = ''] = process.argv.slice(2);
const transfer = verb === 'save' ? saveCache : restoreCache;
// The parent only looks at the file afterwards, so a failure needs no report: it is a cache miss.
const exit = (): never => process.exit();
transfer([file], key).then(exit, exit);
