import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { GITHUB_API_URL: server, INPUT_NAME: name, INPUT_PATH: folder } = process.env;
const response = await fetch(`${server}/download?${new URLSearchParams({ name })}`);
if (!response.ok) throw new Error(`There is no artifact named "${name}".`);
mkdirSync(folder, { recursive: true });
for (const [file, content] of Object.entries(await response.json())) writeFileSync(join(folder, file), content);
