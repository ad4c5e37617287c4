/** Draws the robot and the room from their own descriptions, and only when something moves. */
import { SHAPES } from "./shapes.js";

const DEGREES = 180 / Math.PI;
const VERTEX = `#version 300 es
  layout(location = 0) in vec3 position;
  layout(location = 1) in vec3 normal;
  uniform mat4 camera, model;
  uniform vec3 size, colour;
  out vec3 lit;
  void main() {
    vec3 facing = normalize(mat3(model) * (normal / size));
    lit = colour * (0.78 + 0.24 * dot(facing, normalize(vec3(0.3, -0.65, 0.7))));
    gl_Position = camera * model * vec4(position * size, 1);
  }`;
const FRAGMENT = `#version 300 es
  precision mediump float;
  in vec3 lit;
  out vec4 pixel;
  void main() { pixel = vec4(lit, 1); }`;

// Roll, then pitch, then yaw, as in URDF.
const placed = ({ xyz, rpy }) => new DOMMatrix().translate(...xyz).rotate(...rpy.map((each) => each * DEGREES));

function posed([x, y, z, ...turn]) {
  const angle = 2 * Math.atan2(Math.hypot(...turn.slice(0, 3)), turn[3]);
  return new DOMMatrix().translate(x, y, z).rotateAxisAngle(...turn.slice(0, 3), angle * DEGREES);
}

/** How far the camera goes round, and up, to see past a robot that turns its back: -1 to 1, and 0 to 1. */
function clearView([x, , , , , z, w]) {
  const away = Math.max(0, Math.min(1, 1.4 * Math.sin(2 * Math.atan2(z, w))));
  // To the side that has more room.
  return [away * Math.max(-1, Math.min(1, x / 0.3)), away];
}

export class View {
  #canvas;
  #gl;
  #parts = [];
  #meshes = {};
  #uniforms = {};
  #wanted = {};
  #shown = {};
  #orbit = { yaw: 0, pitch: 17 };
  #drawnAt = 0;
  #isAsked = false;

  constructor(canvas) {
    this.#canvas = canvas;
    this.#gl = canvas.getContext("webgl2", { preserveDrawingBuffer: true });
    if (!this.#gl) return;
    this.#prepare();
    canvas.onpointermove = (move) => {
      if (!move.buttons) return;
      this.#orbit.yaw = Math.max(-50, Math.min(50, this.#orbit.yaw + move.movementX / 4));
      this.#orbit.pitch = Math.max(5, Math.min(60, this.#orbit.pitch + move.movementY / 4));
      this.#ask();
    };
    canvas.addEventListener("webglcontextlost", (loss) => loss.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => this.#prepare());
    new ResizeObserver(() => this.#ask()).observe(canvas);
    fetch("/scene.json").then((response) => response.json()).then((parts) => {
      for (const each of parts.flatMap((part) => [part, ...part.shapes])) each.offsetMatrix = placed(each);
      this.#parts = parts;
      this.#ask();
    });
  }

  move(moved) {
    Object.assign(this.#wanted, moved);
    if (moved["poses/tutorbot"]) this.#wanted.camera = clearView(moved["poses/tutorbot"]);
    this.#ask();
  }

  #prepare() {
    const gl = this.#gl;
    const program = gl.createProgram();
    for (const [kind, source] of [[gl.VERTEX_SHADER, VERTEX], [gl.FRAGMENT_SHADER, FRAGMENT]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    for (const name of ["camera", "model", "size", "colour"]) this.#uniforms[name] = gl.getUniformLocation(program, name);
    let first = 0;
    for (const [kind, numbers] of Object.entries(SHAPES)) {
      this.#meshes[kind] = [first, numbers.length / 6];
      first += numbers.length / 6;
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(Object.values(SHAPES).flat()), gl.STATIC_DRAW);
    for (const index of [0, 1]) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 3, gl.FLOAT, false, 24, 12 * index);
    }
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    this.#ask();
  }

  #ask() {
    if (this.#isAsked || !this.#gl) return;
    this.#isAsked = true;
    requestAnimationFrame((now) => {
      this.#isAsked = false;
      // Poses come five times a second, so the picture glides toward them.
      if (this.#glide(1 - Math.exp((this.#drawnAt - now) / 130))) this.#ask();
      this.#drawnAt = now;
      this.#draw();
    });
  }

  #glide(share) {
    let isMoving = false;
    for (const [name, wanted] of Object.entries(this.#wanted)) {
      const shown = (this.#shown[name] ??= [...wanted]);
      // A quaternion and its negative are the same turn.
      const agreement = wanted.slice(3).reduce((sum, each, index) => sum + each * shown[index + 3], 0);
      wanted.forEach((value, index) => {
        const gap = (index > 2 && agreement < 0 ? -value : value) - shown[index];
        shown[index] += gap * share * (name === "camera" ? 0.25 : 1);
        isMoving ||= Math.abs(gap) > 0.003;
      });
    }
    return isMoving;
  }

  #camera(aspect) {
    const [x, y] = this.#shown["poses/tutorbot"] ?? [0, 0];
    const [round, up] = this.#shown.camera ?? [0, 0];
    const [near, far, zoom] = [0.5, 20, 2.6];
    const depth = [(far + near) / (near - far), (2 * far * near) / (near - far)];
    return new DOMMatrix([zoom / aspect, 0, 0, 0, 0, zoom, 0, 0, 0, 0, depth[0], -1, 0, 0, depth[1], 0])
      .translate(0, 0, -3.3)
      .rotate(this.#orbit.pitch + 15 * up - 90, 0, 0)
      .rotate(0, 0, this.#orbit.yaw + 80 * round)
      .translate(-(0.6 + 0.3 * up) * x, -(0.75 + 0.25 * up) * y, -0.72);
  }

  #draw() {
    const [gl, canvas, uniforms, frames] = [this.#gl, this.#canvas, this.#uniforms, { "": new DOMMatrix() }];
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((each) => Math.round(each * Math.min(devicePixelRatio, 2)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniformMatrix4fv(uniforms.camera, false, this.#camera(width / height).toFloat32Array());
    for (const part of this.#parts) {
      const frame = (frames[part.name] = this.#frame(part, frames[part.parent]));
      for (const shape of part.shapes) {
        gl.uniformMatrix4fv(uniforms.model, false, frame.multiply(shape.offsetMatrix).toFloat32Array());
        gl.uniform3fv(uniforms.size, shape.size);
        gl.uniform3fv(uniforms.colour, shape.colour.slice(0, 3));
        gl.drawArrays(gl.TRIANGLES, ...this.#meshes[shape.kind]);
      }
    }
    if (this.#parts.length) canvas.dataset.robot = this.#shown["poses/tutorbot"]?.slice(0, 2) ?? "";
  }

  #frame(part, parent) {
    const pose = this.#shown[`poses/${part.tracked}`];
    if (pose) return posed(pose);
    const frame = parent.multiply(part.offsetMatrix);
    const amount = part.multiplier * (this.#shown[`joints/${part.joint}`]?.[0] ?? 0) + part.offset;
    if (part.motion === "revolute") return frame.rotateAxisAngle(...part.axis, amount * DEGREES);
    return frame.translate(...part.axis.map((each) => each * amount));
  }
}
