/**
 * A copy of an object with some properties replaced. Its getters and its class's methods still run on the original,
 * which alone has the private fields.
 */
export function extend<Value extends object>(original: Value, changes: object): Value {
  const properties: PropertyDescriptorMap = {};
  for (let holder = original; holder && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const key of Reflect.ownKeys(holder)) {
      if (Object.hasOwn(properties, key) || (key === "constructor" && holder !== original)) continue;
      const property = Object.getOwnPropertyDescriptor(holder, key) as PropertyDescriptor;
      if (property.get) property.get = property.get.bind(original);
      if (property.set) property.set = property.set.bind(original);
      if (holder !== original && typeof property.value === "function") property.value = property.value.bind(original);
      Object.defineProperty(properties, key, { value: property, enumerable: true, configurable: true });
    }
  }
  return Object.create(Object.getPrototypeOf(original), {
    ...properties,
    ...Object.getOwnPropertyDescriptors(changes),
  });
}
