/** In git's folder, where the command holds the files that it has set aside. */
export const STATE_FOLDER = 'claude-guard';
