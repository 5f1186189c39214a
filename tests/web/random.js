/** Numbers from 0 up to `count`, by Lehmer's generator. */
export function generator(seed) {
  let state = seed * 7919;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * count);
  };
}
