// Package cautiontest holds only tests. They check the cautions of web/static/runner against
// Pyodide and Chrome, and against the real Python 3.8 and Node.js 16, found as python3.8 and
// node16 on the PATH.
package cautiontest
