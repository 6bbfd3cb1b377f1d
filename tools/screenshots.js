// Takes the README's pictures from the built site: npm run screenshots [-- name ...]
const path = require('node:path');
const { withSite } = require('./site');

const FOLDER = path.join(__dirname, '..', 'docs', 'images');

/**
 * Each plays `route` ticks of the autopilot, then its input `script`, then turns to `view` ({ yaw, pitch }).
 * All three may be left out. The HUD is hidden unless `hud` is set.
 */
const SHOTS = [
  { name: 'works', level: 'works', quality: 'high', script: [{ ticks: 60 }] },
  { name: 'swarm', level: 'swarm', quality: 'high', route: 40 },
  { name: 'watchhouse', level: 'watchhouse', quality: 'high', route: 4629 },
];

async function pose({ route, script, view }) {
  if (route) window.offcut.runRoute(route);
  if (script) window.offcut.run(script);
  if (view) window.offcut.run([{ ticks: 1, ...view }]);
  await window.offcut.render();
}

withSite(async (open) => {
  const names = SHOTS.map(({ name }) => name);
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`There is no picture "${unknown}". Use one of ${names.join(', ')}.`);

  for (const shot of SHOTS.filter(({ name }) => wanted.includes(name))) {
    const page = await open(shot);
    if (!shot.hud) await page.addStyleTag({ content: '#ui { display: none }' });
    await page.evaluate(pose, shot);
    const file = path.join(FOLDER, `${shot.name}.jpg`);
    await page.screenshot({ path: file, quality: 88 });
    await page.close();
    console.log(path.relative(process.cwd(), file));
  }
});
