// A fixed scene in plain WebGL2, as a baseline for the machine's current speed: two sheets of 20,000 triangles, coloured at their
// vertices, each of which covers the picture.

/** Runs in an empty page. It gives the milliseconds between frames, or with `isSteady` those that each takes to render. */
async function drawYardstick({ scale, frames, isSteady }) {
  const cells = 100;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: innerWidth * scale,
    height: innerHeight * scale,
    style: 'position: fixed; inset: 0; width: 100%; height: 100%',
  });
  if (!isSteady) document.body.append(canvas);
  const gl = canvas.getContext('webgl2', { antialias: false, alpha: false });
  const sources = {
    [gl.VERTEX_SHADER]: `
      attribute vec3 position;
      varying vec3 shade;
      void main() {
        shade = position * 0.5 + 0.5;
        gl_Position = vec4(position, 1.0);
      }`,
    [gl.FRAGMENT_SHADER]: 'precision highp float; varying vec3 shade; void main() { gl_FragColor = vec4(shade, 1.0); }',
  };
  const program = gl.createProgram();
  for (const [kind, source] of Object.entries(sources)) {
    const shader = gl.createShader(Number(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);

  // The far sheet comes first. No corner is shared.
  const QUAD = [0, 1, 3, 0, 3, 2];
  const positions = Array.from({ length: 2 * cells * cells * QUAD.length }, (_, i) => {
    const [cell, corner] = [Math.floor(i / QUAD.length), QUAD[i % QUAD.length]];
    const [column, row] = [(cell % cells) + (corner & 1), (Math.floor(cell / cells) % cells) + (corner >> 1)];
    return [(2 * column) / cells - 1, (2 * row) / cells - 1, cell < cells * cells ? 0.6 : 0.3];
  });
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(positions.flat()), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.enable(gl.DEPTH_TEST);

  const times = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < frames; frame++) {
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, positions.length);
    if (isSteady) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const now = isSteady ? performance.now() : await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  if (gl.getError() !== gl.NO_ERROR) throw new Error('The fixed scene could not be drawn.');
  return times;
}

module.exports = { drawYardstick };
