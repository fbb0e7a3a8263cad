// PyScript waits on an IndexedDB cache of packages, and hangs where that is refused. We have none.
export default class extends Map {
  async sync() {}
  async close() {}
}
