format: 1
name: full
revision: 2
about: every key
source: a.cl
applies: [cuda, dtype_size <= 8]
params:
  tile_m: {values: [16, 64], default: "if(m > 16, 64, 16)"}
  tile: {from: 1, to: 9, step: 2}
  bake: [0, 1]
presets: [{when: m > 8, tile_m: 64}, {tile: 3}]
workspace: {sums: m * tile}
derived:
  area: ceil_div(m, tile_m) * 2
constraints: [tile < tile_m]
include: [a.part.yaml]
estimate: 10 + area
launches:
  - kernel: gemm
    when: true
    source: a.cl
    defines: {tile: 2 * tile}
    threads: [32, 2]
    groups: [area, 1, batch]
    cluster: 2
    shared_memory: tile_m * 4
    persistent: 1
    dependent: 0
    maps:
      tiles: {buffer: a, element_size: 2, sizes: [k, m], strides: [64], box: [64, tile_m], swizzle: 128}
    args: [standard, map tiles, buffer sums, int m, long n, scalar alpha]
