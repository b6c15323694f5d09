// In the package, scripts/build.mjs gives a server a file that imports every lesson in place of this one.
export function preloadLessons(): void {}
