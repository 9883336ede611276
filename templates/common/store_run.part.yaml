# What store_run.h needs, for a manifest whose threads store `run_n` neighbours in a row.
# Edition 1.1.
derived:
  out_run_size: run_n * out_size
  wide_c: align_c >= out_run_size
