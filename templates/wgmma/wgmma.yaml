format: 1  # Edition 1.3.
name: wgmma
revision: 2
about: Hopper's tensor cores, fed by TMA
source: wgmma.cu
include_first: [fragment.part.yaml, weights.part.yaml]
include: [repack.part.yaml, stream.part.yaml, planes.part.yaml, wgmma_maps.part.yaml, reduce.part.yaml, cached.part.yaml, wgmma_costs.part.yaml]
features: [scaling, weights, experts, swiglu, invariant]
applies:
  - has_wgmma
  # Over a short k, plain f32 is more accurate than the tensor cores can be.
  - in(dtype, f16, bf16, tf32, e4m3, i8) || (dtype == f32x3 && k >= 1024)
  - max(m, n, 3 * k) < longest_side
  - "!weights || align_b == 16"
  - experts <= 2048
params:
  widths: [1, 4, 8, 16, 24, 32]
  swap: {values: [0, 1], default: widths > 1 || weights}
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
  # Defaults and presets come before `derived`, so some must foresee `stage_bytes`, `promotes` or the buffers' constraint.
  # They only propose: the constraints decide. Profiles that leave them out depend on their values.
  store_buffers: {values: [0, 1, 2, 4], default: "if(widths > 1, if(out_size > 2 || !whole_rows_c, 0, if(tile_n <= 64 || min(tile_m, tile_n) > 128, 1, 2)), if(swap || cluster_k > 1 || tile_n * out_size % 32, 0, 2))"}
  stages:
    values: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16]
    default: if(widths > 1 || block_scales || weights || experts, 16, min(12, (local_memory - 1024 - store_buffers * consumers * if(swap, tile_n, gcd(tile_n, 128 / out_size) * out_size / 2) * 128) / ((tile_m + round_up(tile_n, if(dtype_size == 2 && if(swap, transa, !transb), 64, 8 * cluster_m))) * tile_k * if(dtype == f32x3, 6, dtype_size))))
  split_k: [1, 2, 3, 4, 5, 6, 7, 8, 11, 13, 16, 22, 33, 44, 66, 132]
  band: {values: [1, 2, 4, 8, 16, 32], default: &usual_band "if(widths > 1 && !experts && cluster_k == 1 && m <= 2048, 1, 8)"}
  stagger: [0, 1, 2, 5]
  early_launch: [1, 0]
  held_chunks: [0, 1, 2, 3, 4]
  promotion: [256, 128]
  fill_waves: [1, 0]
  cut_tail: [1, 0]
  strands: [1, 2, 4, 8, 16, 32, 64]
  lookahead: {values: [1, 0], default: "if(weights, consumers == 1 || pingpong || widths <= 4, consumers < 3 || dtype == e4m3 || dtype == f32x3)"}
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
  - {when: results > 1000000 && results <= 8000000, widths: 8, tile_m: 192, consumers: 2, pingpong: 1, store_buffers: &swapped_buffer "out_size == 2 && whole_rows_c"}
  - {when: results <= 2500000 && k >= 8192, widths: 24, tile_m: 192, tile_n: 192, cluster_k: 2}
  - {when: m > 128 && results > 2000000, widths: 16, tile_n: 256, held_chunks: &most_held "if(k < 640, 0, if(slow_activation, 2, 4))"}
  - {when: m > 256 && results > 3000000, widths: 16, tile_n: 192, pingpong: 1, band: 8}
  - {when: m > 512 && results > 2000000 && k >= 640, widths: 16, tile_m: 256, held_chunks: *most_held}
  - {when: m > 256 && results > 3000000, widths: 4, tile_m: 256, tile_n: 160, held_chunks: "if(k < 640, 0, 2 - slow_activation)"}
  - {when: m > 256 && results > 4000000 && k >= 2048, widths: 4, tile_m: 256, tile_n: 192}
  - {when: results > 1000000 && results <= 2200000 && k >= 8192, widths: 16, tile_n: 256, cluster_k: 2}
  # Weights of 4 bits, and experts.
  - {when: weights && m <= 32, widths: 4, tile_m: 64, tile_n: 32, tile_k: 256, cluster_k: "max(1, min(8, 8448 / n))", fill_waves: experts > 0}
  - {when: "weights && m <= 32 * max(experts, 1)", widths: 4, tile_m: 128, tile_n: 32, tile_k: 256, stages: 5}
  - {when: weights && m <= 32 * experts, widths: 4, tile_m: 192, tile_n: 32, tile_k: 256}
  - {when: weights && m > 32 && m <= 128 && n <= 8192, widths: 4, tile_m: 64, tile_n: 64, tile_k: 256, cluster_k: 2, fill_waves: experts > 0}
  - {when: "weights && m > 32 && m <= 128 * max(experts, 1)", widths: 16, tile_k: 128}
  - {when: "weights && m > 32 && m <= 128 * max(experts, 1)", widths: 16, tile_m: 256, tile_k: 128}
  - {when: weights && m > 128 && m <= 1024, widths: 16, tile_n: 160, tile_k: 128}
  - {when: weights && m > 128 && m <= 1024 && n <= 8192, widths: 4, tile_n: 160, tile_k: 128, cluster_k: 2}
  - {when: weights && m > 128, widths: 16, tile_n: 256}
  - {when: weights && m > 128 && !experts, widths: 4, tile_n: 192, tile_k: 128}
  - {when: weights && m > 8 * experts && m <= 64 * experts, widths: 8, tile_m: 192, tile_n: 64, tile_k: 256}
  - {when: experts && m <= 32 * experts, widths: 4, tile_m: 128, tile_n: 32, tile_k: 256 / dtype_size}
  - {when: experts && m <= 64 * experts, widths: 8, tile_m: 128, tile_n: 64, tile_k: 256 / dtype_size}
  - {when: experts && m > 32 * experts && m <= 256 * experts, widths: 16}
  - {when: experts && m > 32 * experts, widths: 16, tile_m: 256}
  - {when: experts && m > 64 * experts, widths: 8, tile_m: "if(dtype == e4m3, 128, 256)", tile_n: 160}
  - {when: scaling && m > 128 && m <= 1024, widths: 8, tile_n: 160}
  - {when: scaling && m > 128 && m <= 1024 && n <= 8192, widths: 8, tile_n: 160, cluster_k: 2}
  - {when: scaling && m > 64 && m <= 256 && !experts, tile_n: 64, tile_k: 256}
  - {when: scaling && m > 64 && m <= 256 && !experts, tile_n: 80}
  - {when: scaling && m > 128 && m <= 192 && !experts, tile_m: 192, tile_n: 64, cluster_k: 1 + (n <= 4224)}
  - {when: scaling && m > 128 && results <= 1100000 && k >= 8192 && !experts, cluster_k: 2}
  - {when: row_scales && m > 128 && !experts, widths: 8, tile_n: 192}
  - {when: row_scales && m > 128 && m <= 1024 && n <= 8192 && !experts, widths: 8, tile_n: 192, cluster_k: 2}
  - {when: scaling && m > 128, tile_n: 192, cluster_m: "if(experts || m <= 1024, 1, 2)"}
  - {when: scaling && m > 128 && results > 3000000 && !experts, tile_n: 224}
  - {when: dtype == e4m3 && m > 128, tile_n: 256, cluster_m: "if(experts || m <= 1024, 1, 2)"}
  - {when: scaling && m > 128, tile_m: 256, tile_n: 128, cluster_n: "if(row_scales, 2, 1)", store_buffers: 1}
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
  - {when: m > 128 && m <= 1024 && results > 3000000, tile_n: 224, held_chunks: *most_held}
  - {when: m > 128 && results > 1500000 && results <= 16000000, tile_m: 192, tile_n: 96}
  - {when: m > 64 && results > 2000000, tile_n: 192, held_chunks: "if(k < 640, 0, if(slow_activation || out_size > 2, 2, 3))"}
  - {when: m > 64 && results > 2000000, tile_n: 256, held_chunks: *most_held}
  - {when: m > 2048 && n > 2048, tile_n: 256, cluster_m: 2, held_chunks: *most_held}
  # A short k, whose many results one warpgroup stores while the other multiplies.
  - {when: m > 2048 && results > 8000000 && k <= 3072, tile_n: 192, pingpong: 1, store_buffers: 1, band: "if(n > 4096, 16, 1)"}
  - {when: m > 2048 && results > 8000000 && align_c < 16, tile_m: 192, consumers: 2, pingpong: 1, cluster_n: 2, store_buffers: 4, band: 16}
  # Few tiles of a deep k, as in the gradient of a weight.
  - {when: k >= 4096 && results <= 1200000, store_buffers: 0, split_k: &filling_split "max(2, min(8, compute_units / (ceil_div(m, tile_m) * ceil_div(n, tile_n) * batch)))"}
  - {when: k >= 8192 && m > 64 && results <= 1700000, tile_n: 192, store_buffers: 0, split_k: *filling_split}
  - {when: k >= 8192 && m > 64 && results <= 2200000, tile_n: 256, store_buffers: 0, split_k: *filling_split}
  - {when: k >= 8192 && m > 64 && n > 256 && results <= 2700000 && !transb && dtype_size == 2, tile_n: 320, store_buffers: 0, split_k: *filling_split}
  - {when: k >= 16384 && n <= 64, tile_n: 64, store_buffers: 0, split_k: 8}
  # A large A that is not aligned, as is the gradient of a vocabulary's logits.
  - {when: &ragged_rows align_a < 16 && m * k >= cache_size / 2 && !transa, tile_n: 256, strands: 16 / align_a}
  - {when: *ragged_rows, tile_m: 256, tile_n: 192, store_buffers: 0, strands: "gcd(128 / align_a, max(m / 256, 1))"}
  - {when: *ragged_rows, tile_n: 256, strands: "gcd(128 / align_a, max(m / 128, 1))"}
  - {when: &ragged_columns align_a < 16 && m * k >= cache_size / 2 && transa, widths: 4, tile_m: 192, tile_n: 192, store_buffers: 1, strands: 16 / align_a}
  - {when: *ragged_columns, widths: 4, tile_m: 256, tile_n: 192, strands: 16 / align_a}
  - {when: *ragged_columns, widths: 8, tile_n: 256, strands: 16 / align_a}
  - {when: dtype == f32x3, cluster_m: "if(m > 128, 2, 1)", store_buffers: 1, stages: 2}
  - {when: dtype == e4m3, swap: 1, tile_m: 256, tile_n: 128, cluster_n: 2, store_buffers: *swapped_buffer}
derived:
  # swiglu stores directly, but takes any config, so that it can use what was tuned without it.
  buffers: store_buffers * !swiglu
  held: held_chunks * !swiglu

  # TMA needs aligned rows, and only 16-bit operands may run across k.
  planes: dtype == f32x3
  element_size: if(planes, 2, dtype_size)
  slab_depth: 128 / element_size
  a_across_k: transa && dtype_size == 2
  b_across_k: "!transb && dtype_size == 2"
  flip_a: transa && !a_across_k && !planes
  flip_b: "!transb && !b_across_k && !planes"
  strands_of_m: strands > 1 && !transa
  strands_of_k: strands > 1 && transa
  pack_a: flip_a || (align_a < 16 && !planes && strands == 1)
  pack_b: flip_b || (align_b < 16 && !planes)
  x_across_k: if(swap, b_across_k, a_across_k)
  y_across_k: if(swap, a_across_k, b_across_k)
  items: if(strands_of_m, strands, batch)
  item_m: if(strands_of_m, max(m / strands, 1), m)
  rows: if(swap, n, item_m)
  columns: if(swap, m, n)
  x_count: if(swap, batch_b, batch_a)
  y_count: if(swap, batch_a, batch_b)
  slabs: if(planes, 3, tile_k / slab_depth)
  promotes: planes || dtype == e4m3
  partial: split_k > 1
  slices: split_k * cluster_k
  staggers: stagger > 0
  cuts_k: cluster_k > 1
  cuts_tail: widths > 1 && !(cuts_k || partial || routed || y_across_k)
  # With so few columns, 4-bit weights go faster through mma.sync, which sums in another order.
  by_warp: packed && tile_n <= 32 && !y_across_k && !invariant

  # The tiles. A cluster of more than two must fit within one of the chip's groups of compute units.
  # Most of those have 16 that it can use, two have 18, and some units are in none.
  cluster: cluster_m * cluster_n * cluster_k
  grouped: compute_units * 10 / 11
  units: max(if(cluster > 2, grouped / 16 * (16 / cluster) + grouped % 16 / cluster + 2 * (18 / cluster - 16 / cluster), compute_units / cluster), 1) * cluster
  a_rows: if(swap, tile_n, tile_m)  # in a tile
  routed_tiles: most_tiles(m, a_rows, experts)
  routed_band: 8  # experts go by this, so `band` is not tuned for them
  usual_band: *usual_band
  down: if(routed && !swap, routed_tiles, ceil_div(rows, tile_m * cluster_m))
  column_blocks: down * items * split_k * cluster
  spare_columns: 8 * strands_of_k  # for the sums to move into
  widest: max(tile_n - spare_columns, 8)
  fewest_across: ceil_div(columns, widest * cluster_n)
  narrowest: tile_n - 8 * (widths - 1)
  wanted_across: if(fill_waves, round_up(fewest_across * column_blocks, units) / column_blocks, fewest_across)
  # Across k, a tile that starts within a line of the cache is much slower to load.
  width: max(narrowest, min(widest, round_up(ceil_div(columns, if(routed, 1, cluster_n * wanted_across)), if(y_across_k && columns > tile_n && strands == 1, 64, 8))))
  summed_width: width + spare_columns
  across: if(routed && swap, routed_tiles, ceil_div(columns, width * cluster_n))
  ordered: if(routed, if(swap, down, across), down * across)
  height: min(band, down)
  band_tiles: height * across
  uncut_blocks: across * column_blocks
  tail_blocks: if(cuts_tail && cut_tail, uncut_blocks % units, 0)
  whole_blocks: uncut_blocks - tail_blocks
  tail_parts: if(tail_blocks && whole_blocks, min(units / tail_blocks, width / narrowest, 4), 1)
  blocks: whole_blocks + tail_blocks * tail_parts
  # In a few waves it matters more that the ragged tiles come last.
  backwards: blocks >= 3 * units && 3 * m * max(n, k) * dtype_size * batch >= cache_size
  k_tiles: if(strands_of_k, strands * ceil_div(k, strands * tile_k), ceil_div(k, tile_k))
  routed_box: if(routed, if(swap, gcd(tile_n, 32), 64), 1)
  y_lines: round_up(summed_width, if(routed && swap, routed_box, if(y_across_k, 64, 8 * cluster_m)))
  x_box: if(x_across_k, 64 / cluster_n, min(if(routed && !swap, routed_box, tile_m / cluster_n), rows))
  y_box: if(y_across_k, 64 / cluster_m, min(if(routed && swap, routed_box, y_lines / cluster_m), columns))
  x_edge: if(x_across_k || (routed && !swap), 0, rows % x_box)
  y_edge: if(y_across_k || (routed && swap), 0, ((columns - 1) % width + 1) % y_box)

  # Registers.
  stack: tile_m / 64 / if(pingpong, 1, consumers)
  chunk_columns: if(!swap, gcd(tile_n, 128 / out_size), if(buffers == 1 && widths == 1, tile_n, min(tile_n, 64)))
  chunk_bytes: chunk_columns * out_size
  chunks_across: ceil_div(tile_n, chunk_columns)
  chunks: stack * chunks_across
  late_activation: slow_activation
  held_registers: held * chunk_columns * if(late_activation, 4, out_size) / 8
  widest_run: if(tile_n > 192 && widths == 1, 128, tile_n)
  sum_registers: (stack * tile_n + promotes * widest_run) / 2 + held_registers + 32 * packed + 8 * block_scales * swap * (tile_n < 128)
  moves_registers: consumers > 1 && sum_registers > 192 / consumers - 24
  # An expert's rows come in many boxes.
  producer_registers: if(routed && swap && consumers == 2 && sum_registers <= 176, 56, 40)
  consumer_registers: if(consumers == 2, (504 - producer_registers) / 2, 152)
  # These loops end with little or nothing under way that could hide the epilogue's loads.
  early_extras: (promotes || packed) && !partial && (row_scales || epilogue) && sum_registers <= if(consumers == 3, 64, 160)
  producers: 2  # warps, and one more for block scales
  threads: 128 * consumers + if(moves_registers, 128, 32 * (producers + block_scales))

  # Shared memory: a page of barriers, the results' buffers, the stages with their side data, the
  # table of experts, and the inbox of a cluster that cuts k. A large inbox takes the stages' place.
  paired_c: "!swap && pairs_align"
  gated_runs: swiglu && !cuts_k && !by_warp && out_size == 2 && gcd(align_c, n) >= 8 << swap && tile_n % 32 == 0
  # TMA stores whole 16 bytes, even past the end of a row.
  tma_store: buffers && whole_rows_c
  result_bytes: buffers * consumers * 64 * chunk_bytes
  ring_place: 1024 + result_bytes
  room: local_memory - ring_place
  group_chunks: group_steps / 32
  record_words: if(packed, max(1, ceil_div(stage_records, 4)), 1)
  record_rows: min(tile_m, n)
  b_scale_pitch: if(swap, 64, gcd(tile_n, scale_block))
  b_scales: round_up(if(swap, tile_m, tile_n) / b_scale_pitch, 4)
  side_bytes: if(packed, tile_m * record_pitch, block_scales * slabs * (a_rows + b_scales) * 4)
  start_bytes: 8  # of an expert_start
  table_bytes: round_up(routed * (experts + 1) * start_bytes, 16)
  x_line_bytes: if(packed, 32, 128)  # in a slab
  packed_pitch: packed * slabs * x_line_bytes
  x_lines: tile_m * x_line_bytes / 128
  stage_bytes: slabs * (x_lines + y_lines) * 128 + side_bytes
  inbox_bytes: cuts_k * round_up(width, 8 * cluster_k) * tile_m * 4
  most_stages: 16  # that have barriers
  ring_stages: if(widths > 1 || side_bytes || routed, min(stages, (room - table_bytes - if(inbox_bytes > 32768, 0, inbox_bytes)) / stage_bytes), stages)
  ring_bytes: ring_stages * stage_bytes + table_bytes
  inbox_place: if(ring_bytes + inbox_bytes > room, 0, ring_bytes)
  shared_bytes: ring_place + max(ring_bytes, inbox_place + inbox_bytes)
constraints:
  - if(planes, tile_k == 64, in(slabs, 1, 2) || (packed && slabs == 4))
  - if(pingpong, consumers == 2, tile_m / 64 % consumers == 0)
  - sum_registers <= if(consumers == 3, 96, 192)
  - "!served || (!partial && (!staggers || !side_bytes))"
  - "!packed || swap"
  - "!routed || !a_across_k"
  - "!routed || (if(swap, cluster_n, cluster_m) == 1 && fill_waves && band == usual_band)"
  - "!block_scales || b_scales <= 16"
  - "!invariant || !(partial || cuts_k || staggers)"
  - lookahead || !(promotes || by_warp)
  - cut_tail || cuts_tail
  - dtype != i8 || tile_n <= 32 || tile_n % 16 == 0
  - widths == 1 || (swap && narrowest > 0 && dtype != i8)
  - widths > 1 || fill_waves
  - ring_stages <= most_stages
  - ring_stages >= 2 && (!cuts_k || nvrtc >= 1201)
  - y_lines <= 256 || (y_across_k && !swap && y_lines == 320)
  - "!cuts_k || (cluster == cluster_k && !pingpong && !partial && !held && (swap || !buffers))"
  - buffers == 0 || (!partial && if(swap, tma_store && out_size == 2, chunk_bytes >= 32))
  - held == 0 || (buffers && !pingpong && !promotes && held * consumers < k_tiles)
  - held <= chunks
  - slices <= k_tiles
  - strands == 1 || (dtype_size == 2 && align == 16 && align_a < 16 && b_across_k && !pack_b && strands * max(lda, ldb) < 1 << 30)
  - strands == 1 || (batch == 1 && slabs == 1 && !(partial || cuts_k || staggers || held || routed || swiglu || invariant))
  - "!strands_of_m || (!swap && m % strands == 0 && k > tile_k && strands * align_a >= 16 && strands * align_a <= 128)"
  - "!strands_of_k || (widths > 1 && k % strands == 0 && strands * align_a == 16)"
  - blocks < 1 << 30
estimate: repack_ns + planes_ns + reduce_ns * partial_factor / 1000 + max(launch_ns - cached_saving, 0) + (cluster > 1) * cluster_ns + cluster_k * cuts_k * slice_ns + (widths > 1) * widths_ns + routed * routing_ns + !early_launch * late_ns + whole_waves * wave_ns + last_wave_ns
launches:
  - kernel: gemm
    defines: {dtype: ending_dtype, store_buffers: buffers, held_chunks: held}
    threads: threads
    groups: blocks
    cluster: cluster
    persistent: cluster_k == 1
    dependent: true
    shared_memory: shared_bytes
    maps:
      tiles_x:
        buffer: x_buffer
        element_size: x_size
        sizes: ["if(x_across_k, rows, if(packed, nibble_bytes, depth)) + x_beside", "if(x_across_k, k_lines, rows)", x_count]
        strides: &x_strides [x_ld, x_stride]
        box: [&x_run x_pitch / x_size, x_box, 1]
        swizzle: x_pitch
        promotion: promotion
        rounds: &rounds dtype == tf32
      edge_x: {like: tiles_x, when: x_edge, box: [*x_run, x_edge, 1]}
      tiles_y:
        buffer: y_buffer
        element_size: element_size
        sizes: ["if(y_across_k, columns, depth) + y_beside", "if(y_across_k, k_lines, columns)", y_count]
        strides: [y_ld, y_stride]
        box: [slab_depth, y_box, 1]
        swizzle: 128
        promotion: promotion
        rounds: *rounds
      edge_y: {like: tiles_y, when: y_edge, box: [slab_depth, y_edge, 1]}
      records_x:
        when: packed
        buffer: b
        element_size: 1
        sizes: [ldb, n, x_count]
        strides: *x_strides
        box: [record_pitch, record_rows, 1]
        promotion: 128
      chunks_c:
        when: tma_store
        buffer: c
        element_size: out_size
        sizes: [n, item_m, items]
        strides: [c_ld, c_stride]
        box: ["if(swap, 64, chunk_columns)", "if(swap, 8, 16)", 1]
        swizzle: if(swap, 128, chunk_bytes)
    args:
      - map tiles_x
      - map edge_x
      - map tiles_y
      - map edge_y
      - map chunks_c
      - map records_x
      - long with_inverse(ordered)
      - long with_inverse(band_tiles)
      - long with_inverse(height)
      - long with_inverse(items)
      - long with_inverse(slices)
      - int with_inverse((down - 1) % height + 1) >> 32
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
      - buffer offsets
      - int experts
      - int scale_a_line
      - int scale_a_block
      - int scale_b_line
      - int scale_b_block
      - int scale_b_expert
      - int nibble_bytes
      - int whole_blocks / cluster
      - int tail_parts
      # Whether B is streamed. A quantised model's weights outgrow the cache together, if not alone.
      # With experts, a stage must take all that a miss brings in.
      - int (b_outgrows_cache || scaling || weights || experts) && if(routed, slabs > 1 && m <= a_rows * experts / 2, m <= 512 && m < n)
      - int backwards
      - long c_ld
      - long c_stride
      - int inbox_bytes / cluster_k
      - int blocks / cluster
      - int x_box
      - int y_box
      - int record_rows
