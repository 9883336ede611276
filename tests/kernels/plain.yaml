format: 1
name: saxpy
source: plain.cl
sizes: {n: 6}
scalars: {alpha: 0.5}
buffers:
  x: {fill: x.npy}
  y: {type: f32, length: n, fill: index, expected: y.npy}
params:
  block_size: [2]
  per_thread: [2]
launches:
  - kernel: saxpy
    threads: block_size
    groups: ceil_div(n, block_size * per_thread)
    args: [long n, scalar alpha, buffer x, buffer y]
