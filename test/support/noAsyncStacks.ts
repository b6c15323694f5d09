// With this, React in development records a stack for each element, for a debugger: a tenth of a test's time.
Reflect.deleteProperty(console, "createTask");
