# Adds up the slices of a split k. The manifest gives split_k, and `partial`: whether its kernel
# writes raw sums to `partials`, and leaves C to this launch.
# Users' manifests include it, so it can take no more names. Edition 1.1.
workspace:
  partials: if(partial, split_k * reduce_quads * 4 * sum_size, 0)
derived:
  reduce_quads: batch * m * ceil_div(n, 4)
  # The lanes decide the order of the sum, so they must not depend on m.
  reduce_lanes: if(!cpu && max_threads >= 256 && local_memory >= 16384 && split_k >= 16, 16, 1)
  reduce_width: if(reduce_lanes > 1, 16, min(max_threads, 128))
  reduce_ns: if(partial, if(cpu, 30000, 1500) + split_k * reduce_quads * 6 * sum_size / bandwidth, 0)
after:
  - kernel: reduce
    source: reduce.cl
    when: partial
    defines: {lanes: reduce_lanes, width: reduce_width}
    threads: [reduce_width, reduce_lanes]
    groups: ceil_div(reduce_quads, reduce_width)
    shared_memory: if(reduce_lanes > 1, reduce_lanes * reduce_width * 4 * sum_size, 0)
    dependent: true
    args: [standard, buffer partials, long batch, int split_k]
