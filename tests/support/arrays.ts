export const DT = 1 / 60;

export function repeat(times: number, action: () => void): void {
  for (let done = 0; done < times; done++) action();
}
