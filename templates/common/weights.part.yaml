# What weights.h can decode, for a manifest with tile_k. It is included first. Edition 1.4.
derived:
  group_steps: if(weights, group_size, 32)  # without weights, it only has to compile
  record_copy: 16  # records are copied in whole, aligned runs of so many bytes
  # The bytes of a column's records in a stage.
  stage_records: tile_k / group_steps * record_bytes
  record_pitch: max(record_copy, stage_records)
constraints:
  - "!mxfp4 || dtype == bf16"
