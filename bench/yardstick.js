// A fixed scene of 40,000 vertex-lit triangles in plain WebGL2, as a baseline for the machine's current speed.

/** Runs in an empty page, and gives the milliseconds between frames. */
async function drawYardstick({ scale, frames }) {
  const [columns, rows] = [200, 100];
  const canvas = Object.assign(document.createElement('canvas'), {
    width: innerWidth * scale,
    height: innerHeight * scale,
    style: 'position: fixed; inset: 0; width: 100%; height: 100%',
  });
  const gl = document.body.appendChild(canvas).getContext('webgl2', { antialias: false, alpha: false });
  const sources = {
    [gl.VERTEX_SHADER]: `
      attribute vec3 position, normal;
      uniform vec3 towardSun;
      varying vec3 shade;
      void main() {
        shade = vec3(0.9, 0.7, 0.4) * (0.3 + 0.7 * max(0.0, dot(normalize(normal), towardSun)));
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

  // A rippled sheet that covers each pixel once.
  const [vertices, indices] = [[], []];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [x, y, at] = [(2 * column) / columns - 1, (2 * row) / rows - 1, vertices.length / 6];
      vertices.push(x, y, 0.2 * Math.sin(20 * x), Math.cos(20 * x), Math.cos(12 * y), 1);
      const above = at + columns + 1;
      if (row < rows && column < columns) indices.push(at, at + 1, above + 1, at, above + 1, above);
    }
  }
  const upload = (target, data) => {
    gl.bindBuffer(target, gl.createBuffer());
    gl.bufferData(target, data, gl.STATIC_DRAW);
  };
  upload(gl.ARRAY_BUFFER, new Float32Array(vertices));
  upload(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(indices));
  for (const [i, name] of ['position', 'normal'].entries()) {
    gl.enableVertexAttribArray(gl.getAttribLocation(program, name));
    gl.vertexAttribPointer(gl.getAttribLocation(program, name), 3, gl.FLOAT, false, 24, 12 * i);
  }
  gl.enable(gl.DEPTH_TEST);

  const times = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < frames; frame++) {
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniform3f(
      gl.getUniformLocation(program, 'towardSun'),
      0.6 * Math.sin(frame / 9),
      0.6 * Math.cos(frame / 9),
      0.8,
    );
    gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0);
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  if (gl.getError() !== gl.NO_ERROR) throw new Error('The fixed scene could not be drawn.');
  return times;
}

module.exports = { drawYardstick };
