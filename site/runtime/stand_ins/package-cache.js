// PyScript waits on an IndexedDB cache of packages, and hangs where that is refused. We have none.
export default class {
  async sync() {}
  async close() {}
}
