import { foldersOf } from '../../files/read.ts';
import { type InstallFolder, installedIf, isAddedOrRemoved } from '../installed.ts';

const SOURCE = /\.(exs?|erl)$/;

/** The source of a dependency may change only if its entry in `mix.exs` or `mix.lock` changes. */
export const deps: InstallFolder = {
  of(path, workspace) {
    const depsFolders = foldersOf(path).filter((folder) => /(^|\/)deps\/$/.test(folder));
    return depsFolders.find((folder) => workspace.before(folder.replace(/deps\/$/, 'mix.exs')));
  },
  interest(folder, has) {
    if (!/(^|\/)deps$/.test(folder)) return undefined;
    return has('../mix.exs') ? 'packages' : undefined;
  },
  explain({ folder, lists }) {
    return (change) => {
      if (isAddedOrRemoved(change)) return 'installed';
      // The build of a dependency writes other files into its folder.
      if (!SOURCE.test(change.path)) return 'installed';
      const [name = ''] = change.path.slice(folder.length).split('/');
      return installedIf(lists.askFor(name, ''));
    };
  },
};
