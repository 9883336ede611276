format: 1
name: wgmma
revision: 1
about: Hopper's tensor cores, fed by TMA
source: wgmma.cu
include: [repack.part.yaml, planes.part.yaml, reduce.part.yaml]
applies:
  - cuda && sm == 90
  # Over a short k, plain f32 is more accurate than the tensor cores can be.
  - in(dtype, f16, bf16, tf32, e4m3, i8) || (dtype == f32x3 && k >= 1024)
  - max(m, n, 3 * k) < 2147000000
params:
  swap: [0, 1]
  tile_m: {values: [64, 128, 192, 256], default: 128}
  tile_n: {from: 8, to: 256, step: 8, default: 128}
  tile_k: {values: [32, 64, 128, 256], default: "if(dtype == f32x3, 64, 128 / dtype_size)"}
  consumers: {values: [1, 2, 3], default: "min(2, tile_m / 64)"}
  pingpong: [0, 1]
  cluster_m: [1, 2, 4]
  cluster_n: [1, 2, 4]
  cluster_k: [1, 2, 3, 4, 6, 8]
  store_buffers: {values: [0, 1, 2, 4], default: "if(swap || cluster_k > 1 || tile_n * out_size % 32, 0, 2)"}
  stages:
    values: [2, 3, 4, 5, 6, 7, 8, 10, 12]
    default: min(8, (local_memory - 256 - store_buffers * consumers * if(swap, tile_n * 128, 8192) - (cluster_k > 1) * tile_m * round_up(tile_n, 8 * cluster_k) * 4) / ((tile_m + round_up(tile_n, 64)) * tile_k * if(dtype == f32x3, 6, dtype_size)))
  split_k: [1, 2, 3, 4, 6, 8, 11, 16, 22, 33, 44, 66, 132]
  band: {values: [1, 2, 4, 8, 16, 32], default: 8}
  stagger: [0, 1, 2, 5]
  early_launch: [1, 0]
  held_chunks: [0, 1, 2, 3, 4]
  promotion: [256, 128]
presets:
  - {when: dtype == f32x3, cluster_m: "if(m > 128, 2, 1)", store_buffers: 1, stages: 2}
  - {when: dtype == e4m3, tile_m: 256, tile_n: 128, cluster_n: 2}
  - {tile_n: 256, cluster_m: "if(m > 768, 2, 1)"}
  # With more tiles than compute units, there is a next tile to hide the stores behind.
  - when: ceil_div(m, 128) * ceil_div(n, 256) * batch > compute_units
    tile_n: 256
    cluster_m: if(m > 768, 2, 1)
    held_chunks: if(epilogue > 2, 2, 4)
  # The narrowest tile that needs no more waves than the widest.
  - when: m > 1024
    tile_n: round_up(ceil_div(n, max(1, round_up(ceil_div(m, 128) * ceil_div(n, 256) * batch, compute_units) / (ceil_div(m, 128) * batch))), 16)
    held_chunks: if(k < 640 || tile_n < 128, 0, 2)
  - {when: m > 1024, tile_n: 224, cluster_m: 2, held_chunks: 4}
  - {when: m > 1024, tile_n: 192, cluster_m: 2, held_chunks: 3}
  - {when: m > 1024, tile_n: 192, pingpong: 1}
  - {tile_n: 192}
  - {tile_n: 160, cluster_n: 2}
  - {tile_n: 128}
  - {when: m > 768, tile_n: 128, pingpong: 1, cluster_m: 2}
  - {tile_n: 96}
  - {tile_n: 64}
  - {tile_m: 64, tile_n: 64, tile_k: 256 / dtype_size}
  - {when: k <= 1024, tile_m: 64, tile_n: 16, tile_k: 256 / dtype_size}
  - {when: m > 32, tile_m: 64, tile_n: 64, tile_k: 256 / dtype_size, cluster_k: 2}
  - {when: k >= 16384, tile_n: 64, store_buffers: 0}
  # One wave of large clusters, with the free width along m.
  - when: m > 1024
    swap: 1
    tile_m: 64
    tile_n: round_up(ceil_div(m, max(compute_units * 10 / 11 / 8 / ceil_div(n, 256) * 2, 1)), 32)
    cluster_m: 4
    cluster_n: 2
    store_buffers: 1
    stages: min(8, (local_memory - 256 - tile_n * 128) / ((64 + tile_n) * 128))
  - {when: m <= 32, swap: 1, tile_m: 64, tile_n: "if(m <= 16, 16, 32)", tile_k: 256 / dtype_size, cluster_k: 2}
  - {when: m <= 32, swap: 1, tile_m: 64, tile_n: "if(m <= 16, 16, 32)", tile_k: 256 / dtype_size}
derived:
  # TMA needs aligned rows, and only 16-bit operands may run across k.
  planes: dtype == f32x3
  element_size: if(planes, 2, dtype_size)
  a_across_k: transa && dtype_size == 2
  b_across_k: "!transb && dtype_size == 2"
  flip_a: transa && !a_across_k && !planes
  flip_b: "!transb && !b_across_k && !planes"
  pack_a: flip_a || (align_a < 16 && !planes)
  pack_b: flip_b || (align_b < 16 && !planes)
  x_across_k: if(swap, b_across_k, a_across_k)
  y_across_k: if(swap, a_across_k, b_across_k)
  rows: if(swap, n, m)
  columns: if(swap, m, n)
  batched_x: if(swap, batch_b, batch_a) > 1
  batched_y: if(swap, batch_a, batch_b) > 1
  y_lines: round_up(tile_n, if(y_across_k, 64, 8))
  slabs: if(planes, 3, tile_k * dtype_size / 128)
  promotes: planes || dtype == e4m3

  stack: tile_m / 64 / if(pingpong, 1, consumers)
  chunk_bytes: gcd(tile_n * out_size, 128)
  slow_activation: epilogue > 2 # GELU and SiLU
  held_registers: held_chunks * chunk_bytes / if(slow_activation, 2 * out_size, 8)
  sum_registers: (stack + promotes) * tile_n / 2 + held_registers
  moves_registers: consumers > 1 && sum_registers > 192 / consumers - 24
  threads: 128 * consumers + if(moves_registers, 128, 32)
  partial: split_k > 1
  paired_c: "!swap && align_c >= 2 * out_size"
  # TMA stores whole 16 bytes, even past the end of a row.
  tma_store: store_buffers && align_c == 16 && n * out_size % 16 == 0
  result_bytes: if(cluster_k > 1, round_up(stack * tile_n / 8, cluster_k) * consumers * 2048, store_buffers * consumers * if(swap, tile_n * 128, 64 * chunk_bytes))
  shared_bytes: stages * (slabs * (tile_m + y_lines) * 128 + 16) + result_bytes + 32

  cluster: cluster_m * cluster_n * cluster_k
  k_tiles: ceil_div(k, tile_k)
  blocks: ceil_div(rows, tile_m * cluster_m) * ceil_div(columns, tile_n * cluster_n) * batch * split_k * cluster

  # The estimate, in cycles, with constants fitted to trials on an H100. A slab waits for the slowest
  # of the tensor cores, the cache and the producer. Large clusters leave some units unused, and
  # under a long, full load the clock drops.
  units: if(cluster > 2, compute_units * 10 / 11 / cluster * cluster, compute_units)
  waves: ceil_div(blocks, max(units, 1))
  busy: min(blocks, units)
  fetched_bytes: (min(tile_m, rows) / cluster_n + min(y_lines, columns) / cluster_m) * 128
  tensor_cycles: tile_m / 64 * max(2 * tile_n, 69 + tile_n) * if(planes, 207, if(promotes, if(consumers == 1 || pingpong, 274, 109), 100)) / 100
  cache_cycles: max(fetched_bytes * busy / 9900, (tile_m + y_lines) * 221 / 100)
  feed_cycles: max(1958 / ((stages - 1) * slabs), 135 / slabs + 48)
  slab_cycles: max(tensor_cycles, cache_cycles, feed_cycles) + (tensor_cycles * 544 + cache_cycles * 10 + feed_cycles * 62 + fetched_bytes * busy * 189 / 10000) / 1000
  # A tile that hangs over an edge is slower than a whole one, and holds the launch up.
  overhang_cycles: (min(round_up(rows, tile_m * cluster_m) - rows, tile_m) * 375 + min(round_up(columns, tile_n * cluster_n) - columns, tile_n) * 90) / 100
  edge_cycles: max(0, overhang_cycles + cache_cycles * 126 / 100 - slab_cycles)
  store_cycles: tile_m * tile_n * out_size * if(tma_store, 72, if(store_buffers, 146, if(paired_c, 196, 276))) / 1000 / cluster_k + if(cluster_k > 1, 2226 + tile_m * tile_n * 1083 / 1000, 30)
  hidden_cycles: (waves - 1) * held_chunks * consumers * chunk_bytes * 395 / 100
  slab_count: ceil_div(k_tiles, split_k * cluster_k) * slabs
  main_cycles: slab_count * slab_cycles
  cycles: if(pingpong, waves * max(main_cycles, store_cycles) + store_cycles * 91 / 100, waves * (main_cycles + store_cycles) - hidden_cycles) + slab_count * edge_cycles
  work_ns: ceil_div(blocks * k_tiles / (split_k * cluster_k), compute_units) * slabs * (tensor_cycles + (tile_m + y_lines) * 708 / 100) / 2
  compute_ns: cycles * 638 / clock_mhz + work_ns * (1000 * work_ns / (work_ns + 231443)) * 70 / 1000000
  # Memory is only as fast as the loads in flight allow.
  in_flight: busy * min(stages, k_tiles) * slabs * fetched_bytes
  memory_ns: operand_bytes * 104 / 100 / bandwidth * max(100, min(400, bandwidth * 3941 / in_flight)) / 100
constraints:
  - if(planes, tile_k == 64, in(slabs, 1, 2))
  - if(pingpong, consumers == 2, tile_m / 64 % consumers == 0)
  - sum_registers <= if(consumers == 3, 96, 192)
  - dtype != i8 || tile_n <= 32 || tile_n % 16 == 0
  - cluster_m * cluster_n <= 8 && (y_across_k || tile_n % (8 * cluster_m) == 0)
  - cluster_k == 1 || (cluster == cluster_k && !pingpong && !partial && !store_buffers)
  - store_buffers == 0 || (!partial && if(swap, store_buffers == 1 && tma_store && out_size == 2, chunk_bytes >= 32))
  - held_chunks == 0 || (store_buffers && !swap && !pingpong && !promotes && held_chunks * consumers < k_tiles)
  - held_chunks * chunk_bytes <= stack * tile_n * out_size
  - split_k * cluster_k <= k_tiles
  - blocks < 1 << 30
estimate: repack_ns + reduce_ns + planes_ns + 1257 + 78 * (cluster > 1) + 279 * !early_launch + max(compute_ns, memory_ns) + min(compute_ns, memory_ns) * 375 / 1000
launches:
  - kernel: gemm
    threads: threads
    groups: blocks
    cluster: cluster
    persistent: cluster_k == 1
    dependent: true
    shared_memory: shared_bytes
    maps:
      tiles_a:
        buffer: if(planes, planes_a, source_a)
        element_size: element_size
        sizes: ["if(a_across_k, m, if(planes, planes_ld, k))", "if(a_across_k, k, m)", batch_a]
        strides:
          - if(planes, planes_ld, source_lda)
          - if(planes, planes_ld * m, if(batch_a > 1, source_stride_a, source_lda))
        box: [128 / element_size, "if(a_across_k, 64, if(swap, tile_n, tile_m)) / if(swap, cluster_m, cluster_n)", 1]
        swizzle: 128
        promotion: promotion
      tiles_b:
        buffer: if(planes, planes_b, source_b)
        element_size: element_size
        sizes: ["if(b_across_k, n, if(planes, planes_ld, k))", "if(b_across_k, k, n)", batch_b]
        strides:
          - if(planes, planes_ld, source_ldb)
          - if(planes, planes_ld * n, if(batch_b > 1, source_stride_b, source_ldb))
        box: [128 / element_size, "if(b_across_k, 64, if(swap, tile_m, tile_n)) / if(swap, cluster_n, cluster_m)", 1]
        swizzle: 128
        promotion: promotion
      chunks_c:
        when: tma_store
        buffer: c
        element_size: out_size
        sizes: [n, m, batch]
        strides: [ldc, "if(batch > 1, stride_c, ldc)"]
        box: ["if(swap, 128, chunk_bytes) / out_size", "if(swap, tile_n, 16)", 1]
        swizzle: if(swap, 128, chunk_bytes)
    args:
      - map tiles_a
      - map tiles_b
      - map chunks_c
      - standard
      - buffer partials
      - int batch
      - int batched_x
      - int batched_y
      - int split_k
      - int band
      - int stagger
      - int early_launch
