# Streaming suits weights that are read once in a call, and that the cache could not keep for the
# next. A streamed line lasts for under a microsecond, so all who read it must come together.
# Edition 1.2.
derived:
  b_bytes: n * k * dtype_size
  b_outgrows_cache: 2 * b_bytes >= cache_size
