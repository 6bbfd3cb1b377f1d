export const LISTING = {
  story: {
    works: { name: 'The Works', bestTicks: 4492, checksum: 'ee410ccd' },
    yard: { name: 'The Yard', bestTicks: 6094, checksum: 'bf0958e0' },
    roundup: { name: 'Round-Up', bestTicks: 8400, checksum: '68cb7dd2' },
    watchhouse: { name: 'The Watch House', bestTicks: 6622, checksum: '5a1a4c36' },
    skyline: { name: 'Skyline', bestTicks: 8961, checksum: '392aebab' },
  },
  weight: {},
  magnet: {},
  relay: {},
  echo: {},
  rush: {},
};
