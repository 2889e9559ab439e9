// src/model/state-folder.ts
const STATE_FOLDER = "claude-guard";
Object.defineProperty(exports, "STATE_FOLDER", {
	enumerable: true,
	get: function() {
		return STATE_FOLDER;
	}
});
