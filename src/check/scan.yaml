format: 1
name: scan
source: scan.cl
derived:
  segment: 1024
  lanes: if(gpu, min(32, max_threads), 1)
  threads: if(gpu, lanes * min(4, max_threads / lanes), 1)
  units: count * rows * ceil_div(length, segment)
  groups: min(ceil_div(units * lanes, threads), if(loop_limit, most_groups, 64 * compute_units))
launches:
  - kernel: scan
    threads: threads
    groups: groups
    loops: ceil_div(units * lanes, groups * threads) * (segment / lanes + 2) + 1
