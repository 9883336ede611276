format: 1
name: wgmma
revision: 2
about: Hopper's tensor cores, fed by TMA
source: wgmma.cu
include: [repack.part.yaml, planes.part.yaml, wgmma_maps.part.yaml, reduce.part.yaml]
applies:
  - cuda && sm == 90
  # Over a short k, plain f32 is more accurate than the tensor cores can be.
  - in(dtype, f16, bf16, tf32, e4m3, i8) || (dtype == f32x3 && k >= 1024)
  - max(m, n, 3 * k) < 2147000000
params:
  widths: [1, 4, 8, 16, 24, 32]
  swap: {values: [0, 1], default: widths > 1}
  tile_m: {values: [64, 128, 192, 256], default: 128}
  tile_n:
    values: [8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88, 96, 104, 112, 120, 128, 136, 144, 152, 160, 168, 176, 184, 192, 200, 208, 216, 224, 232, 240, 248, 256, 320]
    default: 128
  tile_k: {values: [32, 64, 128, 256], default: "if(dtype == f32x3, 64, 128 / dtype_size)"}
  consumers: {values: [1, 2, 3], default: "if(tile_m == 192, 3, min(2, tile_m / 64))"}
  pingpong: [0, 1]
  cluster_m: [1, 2, 4]
  cluster_n: [1, 2, 4]
  cluster_k: [1, 2, 3, 4, 5, 6, 7, 8]
  store_buffers: {values: [0, 1, 2, 4], default: "if(widths > 1, if(out_size > 2 || align_c < 16 || n % 8, 0, if(tile_n <= 64 || min(tile_m, tile_n) > 128, 1, 2)), if(swap || cluster_k > 1 || tile_n * out_size % 32, 0, 2))"}
  stages:
    values: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16]
    default: if(widths > 1, 16, min(12, (local_memory - 1024 - store_buffers * consumers * if(swap, tile_n, gcd(tile_n, 128 / out_size) * out_size / 2) * 128) / ((tile_m + round_up(tile_n, if(dtype_size == 2 && if(swap, transa, !transb), 64, 8 * cluster_m))) * tile_k * if(dtype == f32x3, 6, dtype_size))))
  split_k: [1, 2, 3, 4, 5, 6, 7, 8, 11, 13, 16, 22, 33, 44, 66, 132]
  band: {values: [1, 2, 4, 8, 16, 32], default: "if(widths > 1 && cluster_k == 1 && m <= 2048, 1, 8)"}
  stagger: [0, 1, 2, 5]
  early_launch: [1, 0]
  held_chunks: [0, 1, 2, 3, 4]
  promotion: [256, 128]
  fill_waves: [1, 0]
presets:
  # Kernels that fit any m.
  - {when: m <= 32, widths: 4, tile_m: 64, tile_n: 32, tile_k: 256 / dtype_size}
  - {when: m <= 32 && n * batch <= 8192, widths: 4, tile_m: 64, tile_n: 32, tile_k: 256 / dtype_size, cluster_k: "max(2, min(8, 1 + 6400 / (n * batch)))", fill_waves: 0}
  - {when: results <= 1200000, widths: 16, tile_m: 64, tile_k: 256 / dtype_size}
  - {when: m > 64 && results <= 1200000, widths: 16, tile_m: 64}
  - {when: m > 32 && results <= 600000, widths: 16, tile_m: 64, tile_k: 256 / dtype_size, cluster_k: 2}
  - {when: results <= 16000000, widths: 16, tile_m: 128}
  - {when: m > 1024 && results <= 4000000, widths: 16, tile_m: 128, band: 8}
  - {when: results <= 1200000 && k >= 2048, widths: 16, tile_m: 128, cluster_k: "max(2, min(4, 110 / (ceil_div(n, 128) * ceil_div(m, 128) * batch)))"}
  - {when: results > 1000000, widths: 24, tile_m: 192, tile_n: 192}
  - {when: results <= 2500000 && k >= 8192, widths: 24, tile_m: 192, tile_n: 192, cluster_k: 2}
  - {when: m > 128 && results > 2000000, widths: 16, tile_n: 256, held_chunks: "if(k < 640, 0, if(slow_activation, 2, 4))"}
  - {when: m > 256 && results > 3000000, widths: 16, tile_n: 192, pingpong: 1, band: 8}
  - {when: m > 512 && results > 2000000 && k >= 640, widths: 16, tile_m: 256, held_chunks: "if(slow_activation, 2, 4)"}
  - {when: m > 256 && results > 3000000, widths: 4, tile_m: 256, tile_n: 160, held_chunks: "if(k < 640, 0, 2 - slow_activation)"}
  - {when: m > 256 && results > 4000000 && k >= 2048, widths: 4, tile_m: 256, tile_n: 192}
  - {when: results > 1000000 && results <= 2200000 && k >= 8192, widths: 16, tile_n: 256, cluster_k: 2}
  # Tiles that suit some n better.
  - {when: results <= 160000, tile_m: 64, tile_n: 16, tile_k: 256 / dtype_size}
  - {when: m > 16 && results <= 450000, tile_m: 64, tile_n: 48, tile_k: 256 / dtype_size}
  - {when: m > 16 && results <= 600000, tile_m: 64, tile_n: 64, tile_k: 256 / dtype_size}
  - {when: m > 32 && (results <= 1200000 || k <= 256), tile_m: 64}
  - {when: m > 64 && results <= 900000, tile_n: 48}
  - {when: m > 64, tile_n: 96}
  - {when: m > 64}
  - {when: m > 64 && results <= 8000000, tile_n: 112}
  - {when: m > 128 && results > 1500000 && results <= 2500000, tile_n: 144}
  - {when: m > 64 && results > 1500000, tile_n: 160}
  - {when: m > 128 && m <= 1024 && results > 3000000, tile_n: 224, held_chunks: "if(k < 640, 0, if(slow_activation, 2, 4))"}
  - {when: m > 128 && results > 1500000 && results <= 16000000, tile_m: 192, tile_n: 96}
  - {when: m > 64 && results > 2000000, tile_n: 192, held_chunks: "if(k < 640, 0, if(slow_activation || out_size > 2, 2, 3))"}
  - {when: m > 64 && results > 2000000, tile_n: 256, held_chunks: "if(k < 640, 0, if(slow_activation, 2, 4))"}
  - {when: m > 2048 && n > 2048, tile_n: 256, cluster_m: 2, held_chunks: "if(k < 640, 0, if(slow_activation, 2, 4))"}
  # Few tiles of a deep k, as in the gradient of a weight.
  - {when: k >= 4096 && results <= 1200000, store_buffers: 0, split_k: "max(2, min(8, compute_units / (ceil_div(m, 128) * ceil_div(n, 128) * batch)))"}
  - {when: k >= 8192 && m > 64 && results <= 1700000, tile_n: 192, store_buffers: 0, split_k: "max(2, min(8, compute_units / (ceil_div(m, 128) * ceil_div(n, 192) * batch)))"}
  - {when: k >= 8192 && m > 64 && results <= 2200000, tile_n: 256, store_buffers: 0, split_k: "max(2, min(8, compute_units / (ceil_div(m, 128) * ceil_div(n, 256) * batch)))"}
  - {when: k >= 8192 && m > 64 && n > 256 && results <= 2700000 && !transb && dtype_size == 2, tile_n: 320, store_buffers: 0, split_k: "max(2, min(8, compute_units / (ceil_div(m, 128) * ceil_div(n, 320) * batch)))"}
  - {when: k >= 16384 && n <= 64, tile_n: 64, store_buffers: 0, split_k: 8}
  - {when: dtype == f32x3, cluster_m: "if(m > 128, 2, 1)", store_buffers: 1, stages: 2}
  - {when: dtype == e4m3, swap: 1, tile_m: 256, tile_n: 128, cluster_n: 2, store_buffers: "out_size == 2 && align_c == 16 && n % 8 == 0"}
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
  x_count: if(swap, batch_b, batch_a)
  y_count: if(swap, batch_a, batch_b)
  slabs: if(planes, 3, tile_k * dtype_size / 128)
  promotes: planes || dtype == e4m3
  partial: split_k > 1
  staggers: stagger > 0
  cuts_k: cluster_k > 1

  # The tiles. A cluster of more than two must fit within one of the chip's groups of compute units.
  # Most of those have 16 that it can use, two have 18, and some units are in none.
  cluster: cluster_m * cluster_n * cluster_k
  grouped: compute_units * 10 / 11
  units: max(if(cluster > 2, grouped / 16 * (16 / cluster) + grouped % 16 / cluster + 2 * (18 / cluster - 16 / cluster), compute_units / cluster), 1) * cluster
  down: ceil_div(rows, tile_m * cluster_m)
  column_blocks: down * batch * split_k * cluster
  fewest_across: ceil_div(columns, tile_n * cluster_n)
  narrowest: tile_n - 8 * (widths - 1)
  wanted_across: if(fill_waves, round_up(fewest_across * column_blocks, units) / column_blocks, fewest_across)
  # Across k, a tile that starts within a line of the cache is much slower to load.
  width: max(narrowest, min(tile_n, round_up(ceil_div(columns, cluster_n * wanted_across), if(y_across_k && columns > tile_n, 64, 8))))
  across: ceil_div(columns, width * cluster_n)
  height: min(band, down)
  blocks: across * column_blocks
  k_tiles: ceil_div(k, tile_k)
  y_lines: round_up(width, if(y_across_k, 64, 8 * cluster_m))
  x_box: if(x_across_k, 64 / cluster_n, min(tile_m / cluster_n, rows))
  y_box: if(y_across_k, 64 / cluster_m, min(y_lines / cluster_m, columns))
  x_edge: if(x_across_k, 0, rows % x_box)
  y_edge: if(y_across_k, 0, ((columns - 1) % width + 1) % y_box)

  # Registers.
  stack: tile_m / 64 / if(pingpong, 1, consumers)
  chunk_columns: if(!swap, gcd(tile_n, 128 / out_size), if(store_buffers == 1 && widths == 1, tile_n, min(tile_n, 64)))
  late_activation: slow_activation
  held_registers: held_chunks * chunk_columns * if(slow_activation, 4, out_size) / 8
  sum_registers: (stack + promotes) * tile_n / 2 + held_registers
  moves_registers: consumers > 1 && sum_registers > 192 / consumers - 24
  threads: 128 * consumers + if(moves_registers, 128, 64)

  # Shared memory: a page of barriers, the results' buffers, the stages, and the inbox of a cluster
  # that cuts k. A large inbox takes the stages' place.
  paired_c: "!swap && align_c >= 2 * out_size"
  # TMA stores whole 16 bytes, even past the end of a row.
  tma_store: store_buffers && align_c == 16 && n * out_size % 16 == 0
  result_bytes: store_buffers * consumers * 64 * chunk_columns * out_size
  room: local_memory - 1024 - result_bytes
  stage_bytes: slabs * (tile_m + y_lines) * 128
  inbox_bytes: cuts_k * round_up(width, 8 * cluster_k) * tile_m * 4
  ring_stages: if(widths > 1, min(stages, (room - if(inbox_bytes > 32768, 0, inbox_bytes)) / stage_bytes), stages)
  ring_bytes: ring_stages * stage_bytes
  inbox_place: if(ring_bytes + inbox_bytes > room, 0, ring_bytes)
  shared_bytes: 1024 + result_bytes + max(ring_bytes, inbox_place + inbox_bytes)
constraints:
  - if(planes, tile_k == 64, in(slabs, 1, 2))
  - if(pingpong, consumers == 2, tile_m / 64 % consumers == 0)
  - sum_registers <= if(consumers == 3, 96, 192)
  - dtype != i8 || tile_n <= 32 || tile_n % 16 == 0
  - widths == 1 || (swap && narrowest > 0 && dtype != i8)
  - widths > 1 || fill_waves
  - ring_stages >= 2 && (!cuts_k || nvrtc >= 1201)
  - cluster_m * cluster_n <= 8 && (y_lines <= 256 || (y_across_k && !swap && y_lines == 320))
  - "!cuts_k || (cluster == cluster_k && !pingpong && !partial && !held_chunks && (swap || !store_buffers))"
  - store_buffers == 0 || (!partial && if(swap, tma_store && out_size == 2, chunk_columns * out_size >= 32))
  - held_chunks == 0 || (store_buffers && !pingpong && !promotes && held_chunks * consumers < k_tiles)
  - held_chunks <= stack * ceil_div(tile_n, chunk_columns)
  - split_k * cluster_k <= k_tiles
  - blocks < 1 << 30
# Fitted on an H100. Factors are in thousandths, and times in nanoseconds or cycles.
constants:
  launch_ns: 2716
  cluster_ns: 101
  slice_ns: 20
  widths_ns: 420
  late_ns: 96
  tensor_factor: 1191
  promoted_factor: 1057
  lone_promoted_factor: 1733
  planes_factor: 2000
  read_factor: 456
  write_factor: 1186
  across_factor: 1456
  unaligned_factor: 2380
  stage_cycles: 12
  lone_stage_cycles: 40
  multicast_cycles: 16
  latency_cycles: 2561
  cache_bytes_a_cycle: 4232
  cluster_cache_factor: 1195
  kept_factor: 329
  cluster_kept_factor: 810
  warm_factor: 460
  multicast_factor: 45
  memory_factor: 1129
  short_read_factor: 1011
  narrow_read_factor: 12
  shared_read_factor: 43
  tensor_energy: 1175
  shared_energy: 27
  cache_energy: 14
  memory_energy: 25
  overlap_factor: 8
  tile_cycles: 946
  store_factor: 54
  short_store_factor: 49
  plain_store_factor: 82
  partial_store_factor: 20
  drained_store_factor: 115
  scalar_store_factor: 231
  held_factor: 249
  drain_bytes_a_cycle: 3884
  exchange_cycles: 32
  exchange_factor: 196
  partial_factor: 1104
costs:
  # A block's cycles for one slab: it waits for the tensor cores, for shared memory, which feeds them
  # and takes in the loads, and for loads that the ring is too short to hide.
  lone: consumers == 1 || pingpong
  lines: min(tile_m, rows) + min(y_lines, round_up(columns, if(y_across_k, 64, 1)))
  products: if(planes, planes_factor, if(promotes, if(lone, lone_promoted_factor, promoted_factor), 1000))
  tensor_cycles: tile_m / 32 * width * tensor_factor * products / 1000000
  shared_cycles: (tile_m / 64 * (64 + width) * read_factor * (1 + planes) + lines * if(y_across_k && width % 64 && across > 1, unaligned_factor, if(x_across_k || y_across_k, across_factor, write_factor))) / 1000
  slab_cycles: soft_max(soft_max(tensor_cycles, shared_cycles) + (if(lone, lone_stage_cycles, stage_cycles) + (cluster > cluster_k) * multicast_cycles) / slabs, latency_cycles / ((ring_stages - 1) * slabs))
  slab_count: ceil_div(k_tiles, split_k * cluster_k) * slabs
  block_ns: slab_count * slab_cycles * 1000 / clock_mhz

  # What a block takes, in picoseconds, of all that the blocks share: the cache, memory and power.
  # Blocks in one group of compute units share their reads of the cache. Lone blocks are placed beside
  # their neighbours in the order, but clusters are dealt out to the groups in turn.
  x_near: if(cluster > 1, height >= min(down, 8), height == 1) * (min(across, 8) - 1) + 1
  y_near: if(cluster > 1 && height > 1, ceil_div(down, 8), if(height == 1, max(16 / cluster / across, 1), height))
  kept: if(cluster > 1, cluster_kept_factor, kept_factor)
  x_reads: min(tile_m, rows) * (kept + (1000 - kept) / x_near) * if(rows > columns, 1000, warm_factor) / 1000 * if(cluster_n > 1, 1000 / cluster_n + multicast_factor, 1000) / 1000
  y_reads: (lines - min(tile_m, rows)) * (kept + (1000 - kept) / min(y_near, 8)) * if(rows > columns, warm_factor, 1000) / 1000 * if(cluster_m > 1, 1000 / cluster_m + multicast_factor, 1000) / 1000
  cache_ps: slab_count * (x_reads + y_reads) * if(cluster > 1, cluster_cache_factor, 1000) * 128 / cache_bytes_a_cycle / clock_mhz
  rereads: min(max(4 * columns * k * dtype_size * 100 / cache_size - 100, 0), 100) * (ceil_div(down, max(height, units / cluster / across)) - 1) * columns / 100 + if(height * cluster_m * tile_m * k * dtype_size > cache_size / 2, (ceil_div(across * height * cluster, units) - 1) * rows, 0)
  memory_ps: (operand_bytes + rereads * k * dtype_size * batch) / blocks * if(slabs == 1, short_read_factor, 1000) * (memory_factor + if(tile_m == 64 && swap, narrow_read_factor, 0) + (across > 1 && swap || down > 1 && !swap) * shared_read_factor) / 1000 / bandwidth
  useful: round_up(rows, tile_m) / 64 * round_up(columns, if(widths > 1, 8, width)) * 2 / (down * cluster_m * across * cluster_n)
  power_ps: slab_count * (useful * products / 1000 * tensor_energy + shared_cycles * shared_energy) * 1000 / clock_mhz / compute_units + (cache_ps * cache_energy + memory_ps * memory_energy) / 1000
  common_ps: soft_max(cache_ps, memory_ps, power_ps)
  whole_waves: (blocks - 1) / units
  last_wave: blocks - whole_waves * units

  # Results go out after each tile, unless another warpgroup or the next tile hides that.
  result_size: tile_m * width * if(partial, 4, out_size) / cluster_k
  store_cycles: tile_cycles + result_size * if(tma_store, if(chunk_columns * out_size < 128 && !swap, short_store_factor, store_factor), if(store_buffers, drained_store_factor, if(partial, partial_store_factor, if(paired_c, plain_store_factor, scalar_store_factor)))) / 1000
  shown_cycles: if(pingpong, max(store_cycles - slab_count * slab_cycles, 0), store_cycles * 1000 / (1000 + held_chunks * held_factor))
  exchanged_cycles: cuts_k * (exchange_cycles + tile_m * width * 4 * (cluster_k - 1) / cluster_k * exchange_factor / 1000)
  wave_ns: soft_max(block_ns + (shown_cycles + exchanged_cycles) * 1000 / clock_mhz, units * common_ps / 1000)
  last_wave_ns: soft_max(block_ns, last_wave * common_ps / 1000) + min(block_ns, last_wave * common_ps / 1000) * overlap_factor / 1000 + (soft_max(store_cycles, last_wave * result_size / drain_bytes_a_cycle) + exchanged_cycles) * 1000 / clock_mhz
estimate: repack_ns + planes_ns + reduce_ns * partial_factor / 1000 + launch_ns + (cluster > 1) * cluster_ns + cluster_k * cuts_k * slice_ns + (widths > 1) * widths_ns + !early_launch * late_ns + whole_waves * wave_ns + last_wave_ns
launches:
  - kernel: gemm
    threads: threads
    groups: blocks
    cluster: cluster
    persistent: cluster_k == 1
    dependent: true
    shared_memory: shared_bytes
    maps:
      tiles_x:
        buffer: x_buffer
        element_size: element_size
        sizes: &x_sizes ["if(x_across_k, rows, depth)", "if(x_across_k, k, rows)", x_count]
        strides: &x_strides [x_ld, x_stride]
        box: [128 / element_size, x_box, 1]
        swizzle: 128
        promotion: promotion
        rounds: dtype == tf32
      edge_x:
        when: x_edge
        buffer: x_buffer
        element_size: element_size
        sizes: *x_sizes
        strides: *x_strides
        box: [128 / element_size, x_edge, 1]
        swizzle: 128
        promotion: promotion
        rounds: dtype == tf32
      tiles_y:
        buffer: y_buffer
        element_size: element_size
        sizes: &y_sizes ["if(y_across_k, columns, depth)", "if(y_across_k, k, columns)", y_count]
        strides: &y_strides [y_ld, y_stride]
        box: [128 / element_size, y_box, 1]
        swizzle: 128
        promotion: promotion
        rounds: dtype == tf32
      edge_y:
        when: y_edge
        buffer: y_buffer
        element_size: element_size
        sizes: *y_sizes
        strides: *y_strides
        box: [128 / element_size, y_edge, 1]
        swizzle: 128
        promotion: promotion
        rounds: dtype == tf32
      chunks_c:
        when: tma_store
        buffer: c
        element_size: out_size
        sizes: [n, m, batch]
        strides: [ldc, "if(batch > 1, stride_c, ldc)"]
        box: ["if(swap, 64, chunk_columns)", "if(swap, 8, 16)", 1]
        swizzle: if(swap, 64, chunk_columns) * out_size
    args:
      - map tiles_x
      - map edge_x
      - map tiles_y
      - map edge_y
      - map chunks_c
      # Divisors, each with its inverse in the upper half.
      - long down * across + (2147483647 / (down * across) << 32)
      - long height * across + (2147483647 / (height * across) << 32)
      - long height + (2147483647 / height << 32)
      - long batch + (2147483647 / batch << 32)
      - long split_k * cluster_k + (2147483647 / (split_k * cluster_k) << 32)
      - int 2147483647 / ((down - 1) % height + 1)
      - int down
      - int across
      - int rows
      - int columns
      - int width
      - int k_tiles
      - int stagger
      - int cluster_n
      - int cluster_m
      - int ring_stages
      - int y_lines
      - int (x_count > 1) + 2 * (y_count > 1)
      - int early_launch
      - standard
      - buffer partials
      - int inbox_place
