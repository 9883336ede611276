# gemm-tune kernel examples/transpose/transpose.yaml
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
baseline: copy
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

  local:
    source: tiled.cl
    params: &tile_params
      tile_rows: {values: [16, 32, 64, 128], default: 32}
      tile_columns: {values: [16, 32, 64, 128], default: 32}
      threads: {values: [64, 128, 256, 512], default: 256}
      vector: [1, 2, 4]
      down_first: [0, 1]
    presets: &tile_presets
      - {tile_rows: 64, tile_columns: 64, threads: 256, vector: 4}
      - {tile_rows: 64, tile_columns: 64, threads: 256, vector: 4, down_first: 1}
      - {tile_rows: 64, tile_columns: 64, threads: 512, vector: 2, down_first: 1}
      - {tile_rows: 64, tile_columns: 32, threads: 128, vector: 4, down_first: 1}
      - {tile_rows: 32, tile_columns: 32, threads: 64, vector: 4, down_first: 1}
      - {tile_rows: 32, tile_columns: 32, threads: 128, vector: 1}
    derived: {pitch: tile_columns}
    constraints: &tile_constraints
      - rows % vector == 0 && columns % vector == 0
      - tile_rows * tile_columns >= threads * vector
      - tile_rows * tile_columns <= threads * 32
    launches: &tile_launches
      - kernel: transpose
        threads: threads
        groups: ceil_div(rows, tile_rows) * ceil_div(columns, tile_columns)
        shared_memory: 4 * tile_rows * pitch

  padded:
    source: tiled.cl
    params: *tile_params
    presets: *tile_presets
    derived: {pitch: tile_columns + 1}
    constraints: *tile_constraints
    launches: *tile_launches

  copy:
    source: copy.cl
    params:
      threads: {values: [64, 128, 256, 512], default: 256}
      vector: [1, 2, 4]
      steps: [1, 2, 4, 8]
    presets:
      - {vector: 4, steps: 1}
      - {vector: 4, steps: 2}
      - {vector: 4, steps: 4}
      - {vector: 4, steps: 1, threads: 128}
    constraints: rows * columns % vector == 0
    launches:
      - kernel: copy
        threads: threads
        groups: ceil_div(rows * columns, threads * vector * steps)
    reference:
      source: reference.cl
      kernel: copy
      threads: 64
      groups: ceil_div(rows * columns, 64)
