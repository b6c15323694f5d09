// In the package, scripts/build.mjs gives a server a file that imports every page in place of this one.
export function preloadPages(): void {}
