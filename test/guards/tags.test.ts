import { expect, test } from 'vitest';
import { keepsPromise, reasonToGiveUp, titleIn } from '../../src/guards/answers.ts';
import { tagsIn } from '../../src/guards/tags.ts';

test.each([
  [['<title>one</title> <title> two </title>'], 'two'],
  [['<title>old</title>', '<title>newer</title>', 'Done. <title></title>'], 'newer'],
  [['<title>fix `total`</title>\nThe page has `<title>Shop</title>`.'], 'fix `total`'],
  [['<title>mine</title>\r\n```html\r\n<title>Shop</title>\r\n```\r\n'], 'mine'],
  [['I set the <title> of the page.\n<title>mine</title>'], 'mine'],
  [['<title>never closed'], undefined],
])('the title in %j is %j', (answers, title) => {
  expect(titleIn(answers)).toBe(title);
});

test('a tag keeps its attributes, and the code in it', () => {
  const [tag] = tagsIn('<reply thread="1">See:\n```\n</reply>\n```\n</reply>', 'reply');
  expect(tag).toMatchObject({ attributes: 'thread="1"', content: 'See:\n```\n</reply>\n```\n' });
});

test('a title at the end hides neither giving up nor a promise', () => {
  expect(reasonToGiveUp('<give-up>no API</give-up>\n\n<title>add a part</title>')).toBe('no API');
  expect(keepsPromise('<promise>DONE</promise> <title>add it</title>', 'DONE')).toBe(true);
});
