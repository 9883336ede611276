# gemm-tune kernel examples/where/where.yaml
format: 1
name: where
about: the indices of a mask's true elements in order, and how many there are
sizes:
  percent: [1, 50, 99]
  n: [100, 1000, 10000, 100000, 1000000, 10000000]
buffers:
  mask: {type: u8, length: n, fill: {ones: percent, per: 100}}
  indices: {type: i64, length: n, output: true}
  total: {type: i64, length: 1, output: true}
bytes: n + 8 * n * percent / 100
reference:
  source: reference.cl
  derived: {piece: 4096, pieces: 'ceil_div(n, piece)'}
  workspace: {counts: 8 * pieces}
  launches:
    - {kernel: count_true, threads: 1, groups: pieces, args: [standard, buffer counts]}
    - {kernel: write_indices, threads: 1, groups: pieces, args: [standard, buffer counts]}
templates:
  blocks:
    source: blocks.cl
    applies:
      - gpu
      - n < 4294967296
    params:
      threads: {values: [64, 128, 256, 512, 1024], default: 'min(256, max_threads)'}
      groups_per_unit: {values: [0, 1, 2, 4, 8, 16, 32], default: 8}
    presets:
      - {groups_per_unit: 8}
      - {groups_per_unit: 32}
      - {threads: 128, groups_per_unit: 16}
      - {threads: 64, groups_per_unit: 0}
      - {threads: 1024, groups_per_unit: 0}
    derived:
      tile: 16 * threads
      teams: threads / 16
      sum_words: threads + teams
      local_words: sum_words + (tile + tile / 32) / 2  # and a tile's offsets, with their gaps
      span: round_up(ceil_div(n, max(groups_per_unit * compute_units, 1)), tile)
      spans: ceil_div(n, span)
    constraints: groups_per_unit > 0 || n <= 8 * tile
    workspace: {counts: 4 * spans}
    launches:
      - kernel: count_true
        when: spans > 1
        threads: threads
        groups: spans - 1
        shared_memory: 4 * sum_words
        args: [buffer mask, buffer counts, long span]
      - kernel: write_indices
        threads: threads
        groups: spans
        shared_memory: 4 * local_words
        args: [buffer mask, buffer counts, buffer indices, buffer total, long span, long n]

  chunks:
    source: chunks.cl
    applies: cpu
    params:
      groups_per_unit: {values: [0, 1, 2, 4, 16], default: 'if(n < 100000, 0, 4)'}
      burst: [1, 4, 8]
    derived:
      span: round_up(ceil_div(n, max(groups_per_unit * compute_units, 1)), 64)
      spans: ceil_div(n, span)
    workspace: {counts: 8 * spans}
    launches:
      - kernel: count_true
        when: spans > 1
        threads: 1
        groups: spans - 1
        args: [buffer mask, buffer counts, long span]
      - kernel: write_indices
        threads: 1
        groups: spans
        args: [buffer mask, buffer counts, buffer indices, buffer total, long span, long n]
