// src/results/test-path.ts
function isTestPath(name) {
	return /\.[cm]?[jt]sx?$/.test(name) && /^\/\S*$|^\/.*[/._-]test[/.]|^(?:\S*[/._-])?(?:tests?|spec)[/._-]\S*$/.test(name.slice(0, 500));
}
export { isTestPath as t };
