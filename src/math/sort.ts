/** Up to this length, sorting by insertion is the quicker. */
const SHORT = 32;

/** A stable sort in place. `Array.prototype.sort` allocates about a kilobyte even for the shortest list. */
export function sortList<Item>(list: Item[], compare: (a: Item, b: Item) => number): Item[] {
  if (list.length > SHORT) return list.sort(compare);
  for (let next = 1; next < list.length; next++) {
    const item = list[next];
    let at = next;
    for (; at > 0 && compare(list[at - 1], item) > 0; at--) list[at] = list[at - 1];
    list[at] = item;
  }
  return list;
}
