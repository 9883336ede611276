format: 1
name: transpose
about: an f32 matrix transposed in three ways, beside a copy of the same bytes
sizes: {rows: 4096, columns: 4096}
buffers:
  input: {type: f32, length: rows * columns}
  output: {type: f32, length: rows * columns, output: true, tolerance: 0}
bytes: 2 * 4 * rows * columns
reference:
  source: reference.cl
  kernel: transpose
  threads: 64
  groups: ceil_div(rows * columns, 64)
templates:
  naive:
    source: naive.cl
    params:
      width: {values: [4, 8, 16, 32, 64], default: 8}
      height: {values: [4, 8, 16, 32, 64], default: 32}
    launches:
      - kernel: transpose
        threads: [width, height]
        groups: ceil_div(rows, height) * ceil_div(columns, width)
