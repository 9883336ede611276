# The counts for a manifest with tile_m, tile_n, tile_k and split_k. Edition 1.1.
derived:
  row_tiles: most_tiles(m, tile_m, experts)
  groups: row_tiles * ceil_div(n, tile_n) * batch  # for each slice of k
  k_tiles: ceil_div(k, tile_k)
  tiles_each: ceil_div(k_tiles, split_k)
  tile_lines: min(m, tile_m) + min(n, tile_n)
constraints:
  - split_k <= k_tiles
