// Scenes by other libraries. Each returns how to draw; `astray` moves all that it shows out of view.
import * as OGL from 'ogl';
import * as THREE from 'three';
import {RoomEnvironment} from 'three/addons/environments/RoomEnvironment.js';
import {EffectComposer} from 'three/addons/postprocessing/EffectComposer.js';
import {OutputPass} from 'three/addons/postprocessing/OutputPass.js';
import {RenderPass} from 'three/addons/postprocessing/RenderPass.js';
import {UnrealBloomPass} from 'three/addons/postprocessing/UnrealBloomPass.js';
import * as twgl from 'twgl.js';

const VERTEX = `attribute vec3 position, normal; uniform mat4 projectionMatrix, modelViewMatrix; varying vec3 n;
  void main() { n = normal; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }`;
const FRAGMENT = `precision mediump float; uniform sampler2D map; varying vec3 n;
  void main() { gl_FragColor = vec4(n * 0.5 + 0.5, 1) * texture2D(map, n.xy); }`;
const WHITE = new Uint8Array(16).fill(255);
const {m4, primitives} = twgl;
const projection = m4.perspective(0.8, 1, 0.1, 100);
const placed = (astray, time) => m4.rotateY(m4.translation([astray ? 50 : 0, 0, -4]), time);

function three(canvas, astray, effects) {
  const renderer = new THREE.WebGLRenderer({canvas, antialias: true});
  renderer.shadowMap.enabled = true;
  const scene = new THREE.Scene();
  const camera = new THREE.PerspectiveCamera(50, 1, 0.1, 100);
  camera.position.set(astray ? 50 : 0, 1, 5);
  const material = new THREE.MeshStandardMaterial({color: 0xff8844});
  const knot = new THREE.Mesh(new THREE.TorusKnotGeometry(0.6, 0.2), material);
  const floor = new THREE.Mesh(new THREE.BoxGeometry(4, 0.1, 4).translate(0, -1, 0), new THREE.MeshPhongMaterial());
  const crowd = new THREE.InstancedMesh(new THREE.BoxGeometry(0.3, 0.3, 0.3), material, 5);
  for (let i = 0; i < 5; i++) crowd.setMatrixAt(i, new THREE.Matrix4().makeTranslation(i - 2, 1.5, 0));
  const lights = [new THREE.DirectionalLight(), new THREE.PointLight()];
  for (const light of lights) {
    light.position.set(1, 3, 2);
    light.shadow.mapSize.set(128, 128);
  }
  for (const object of [knot, floor, crowd, ...lights]) {
    scene.add(Object.assign(object, {castShadow: true, receiveShadow: true, frustumCulled: false}));
  }
  let composer;
  if (effects) {
    scene.environment = new THREE.PMREMGenerator(renderer).fromScene(new RoomEnvironment(), 0, 0.1, 100, {size: 16}).texture;
    composer = new EffectComposer(renderer);
    [new RenderPass(scene, camera), new UnrealBloomPass(new THREE.Vector2(64, 64), 0.3, 0, 1), new OutputPass()].forEach(pass => composer.addPass(pass));
  }
  return time => {
    knot.rotation.y = time;
    composer ? composer.render() : renderer.render(scene, camera);
  };
}

function withTwgl(canvas, astray, version) {
  const gl = canvas.getContext(version);
  twgl.addExtensionsToContext(gl);
  const program = twgl.createProgramInfo(gl, [VERTEX, FRAGMENT]);
  const cube = twgl.createVertexArrayInfo(gl, program, primitives.createCubeBufferInfo(gl, 1));
  const map = twgl.createTexture(gl, {src: WHITE});
  return time => {
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    twgl.drawObjectList(gl, [{programInfo: program, vertexArrayInfo: cube, uniforms: {map, projectionMatrix: projection, modelViewMatrix: placed(astray, time)}}]);
  };
}

const SCENES = {
  'three, with shadows': (canvas, astray) => three(canvas, astray, false),
  'three, with bloom': (canvas, astray) => three(canvas, astray, true),
  'twgl, WebGL 1': (canvas, astray) => withTwgl(canvas, astray, 'webgl'),
  'twgl, WebGL 2': (canvas, astray) => withTwgl(canvas, astray, 'webgl2'),
  regl(canvas, astray) {
    const regl = createREGL({canvas, extensions: ['angle_instanced_arrays', 'oes_element_index_uint']});
    const {position, normal, indices} = primitives.createCubeVertices(1);
    const draw = regl({
      vert: VERTEX, frag: FRAGMENT, attributes: {position, normal}, elements: new Uint32Array(indices), instances: 2,
      uniforms: {map: regl.texture({width: 2, height: 2, data: WHITE}), projectionMatrix: projection, modelViewMatrix: regl.prop('placed')},
    });
    return time => {
      regl.poll();
      regl.clear({color: [0, 0, 0, 1], depth: 1});
      draw({placed: placed(astray, time)});
    };
  },
  OGL(canvas, astray) {
    const renderer = new OGL.Renderer({canvas, width: 128, height: 128});
    const {gl} = renderer;
    const camera = new OGL.Camera(gl);
    camera.position.set(astray ? 50 : 0, 0, 4);
    const map = {value: new OGL.Texture(gl, {image: WHITE, width: 2, height: 2})};
    const program = new OGL.Program(gl, {vertex: VERTEX, fragment: FRAGMENT, uniforms: {map}});
    const scene = new OGL.Mesh(gl, {geometry: new OGL.Box(gl), program, frustumCulled: false});
    return time => {
      scene.rotation.y = time;
      renderer.render({scene, camera});
    };
  },
};

/** Animates a scene, and returns all that the doctor said unasked, then its answer when asked. */
window.consult = async (name, astray) => {
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), {width: 128, height: 128}));
  const line = ({severity, code, message}) => `${severity} ${code}: ${message}`;
  const unasked = [];
  addEventListener('clipspace-findings', ({detail}) => detail.canvas === canvas && unasked.push(...detail.findings.map(line)));
  const draw = SCENES[name](canvas, astray);
  for (let frame = 0; frame < 6; frame++) {
    draw(frame / 10);
    await new Promise(requestAnimationFrame);
  }
  const answer = clipspaceDoctor.examine(canvas);
  draw(1);
  return {asked: (await answer).map(line), unasked};
};
