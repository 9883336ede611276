#!/bin/bash
# Workloads from Hugging Face models' configs.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

# An 8B model: the one that the workload llm was written from.
llama='"model_type": "llama", "torch_dtype": "bfloat16", "hidden_size": 4096, "intermediate_size": 14336,
	"num_attention_heads": 32, "num_key_value_heads": 8, "num_hidden_layers": 32, "vocab_size": 128256,
	"rope_scaling": null, "attention_bias": false'

# layers MEMBERS OPTIONS...: the products of a config with these members, in `out`.
layers() {
    echo "{$1}" >config.json
    shift
    expect 0 "$tool" workload config.json "$@"
}

# are COLUMNS ROW...
are() {
    local name
    for name in ${1//,/ }; do column out "$name" >"$name.column"; done
    # shellcheck disable=SC2086 # a list of files
    same "$(paste -d, ${1//,/.column }.column | xargs)" "${*:2}"
}

# refuses MEMBERS PATTERN OPTIONS...
refuses() {
    echo "{$1}" >config.json
    expect 2 "$tool" workload config.json "${@:3}"
    has err "config.json.*$2"
}

a_dense_model_gives_its_layers_as_ranges() {
    layers "$llama"
    are m,n,k,count 1..8192,6144,4096,32 1..8192,4096,4096,32 1..8192,28672,4096,32 1..8192,4096,14336,32 \
        1..256,128256,4096,1
    same "$(cat err)" ""
    layers "$llama" --m 16
    "$tool" workload llm | grep '^bf16,bf16,16,' | cmp - <(sed -n 2,5p out)
    layers "$llama" --m 2..64 --dtype f16 --epilogue swiglu
    are dtype,m,epilogue f16,2..64,none f16,2..64,none f16,2..64,swiglu f16,2..64,none f16,2..64,none
    layers "${llama/llama/qwen2}, \"head_dim\": 64" --batch 2
    are n,epilogue 3072,bias 4096,none 28672,none 4096,none 128256,none
    has err 'a model takes only'
    layers '"model_type": "gpt2", "n_embd": 768, "n_head": 12, "n_layer": 12, "n_inner": null, "vocab_size": 50257'
    are dtype,n,k,epilogue f32,2304,768,bias f32,768,768,bias f32,3072,768,bias f32,768,3072,bias f32,50257,768,none
    mkdir model
    printf '\xEF\xBB\xBF{"model_type":"llava",\r\n"text_config":{%s}}' "$llama" >model/config.json
    expect 0 "$tool" show --arch sm_90 --workload model --m 30 --format csv
    are m,n 30,6144 30,4096 30,28672 30,4096 30,128256
    has err 'only its language model'
}

tensor_parallelism_splits_them() {
    layers "$llama" --tp 4
    are n,k 1536,4096 4096,1024 7168,4096 4096,3584 32064,4096
    # Two heads for each GPU, and a copy of one key-value head.
    layers "$llama" --tp 16
    same "$(column out n | head -1)" 512
    refuses "$llama" '--tp 3 does not divide its 32 attention heads' --tp 3
    expect 0 "$tool" workload llm --tp 2
    has err '--tp is ignored'
}

# quantised MEMBERS ROW: how the first product comes out. The output layer stays as it was.
quantised() {
    layers "$llama, \"quantization_config\": {$1}"
    same "$(column out dtype | tail -1) $(column out weights | tail -1)" "bf16 same"
    sed -i '3,$d' out
    are dtype,out,scaling,weights,group_size "$2"
}

compressed() {
    echo "\"quant_method\": \"compressed-tensors\", \"config_groups\": {\"group_0\": {\"targets\": [\"Linear\"],
        \"weights\": {$1}, \"input_activations\": $2}}"
}

quantisation_sets_the_fields() {
    quantised '"quant_method": "gptq", "bits": 4, "group_size": 128' bf16,bf16,tensor,int4,128
    quantised '"quant_method": "gptq", "bits": 4, "group_size": -1' bf16,bf16,tensor,int4,128
    quantised '"quant_method": "gptq", "bits": 4, "group_size": 256' bf16,bf16,tensor,int4,128
    quantised '"quant_method": "gptq", "bits": 4, "group_size": 96' bf16,bf16,tensor,int4,32
    quantised "$(compressed '"num_bits": 4, "type": "int", "strategy": "channel"' null)" bf16,bf16,tensor,int4,128
    quantised '"quant_method": "awq", "w_bit": 4, "q_group_size": 64' bf16,bf16,tensor,int4,64
    quantised '"quant_method": "fp8", "weight_block_size": [128, 128]' e4m3,bf16,block,same,0
    quantised '"quant_method": "fp8", "activation_scheme": "static"' e4m3,bf16,tensor,same,0
    layers "${llama/bfloat16/float16}"', "quantization_config": {"quant_method": "fp8", "activation_scheme": "static"}'
    same "$(column out out | head -1) $(column out scaling | head -1)" "f16 row"
    quantised "$(compressed '"num_bits": 4, "type": "int", "group_size": 32' null)" bf16,bf16,tensor,int4,32
    quantised "$(compressed '"num_bits": 8, "type": "float", "strategy": "channel"' '{"num_bits": 8, "type": "float"}')" \
        e4m3,bf16,row,same,0
    quantised "$(compressed '"num_bits": 8, "type": "int", "strategy": "channel"' '{"num_bits": 8, "type": "int"}')" \
        i8,bf16,row,same,0
    layers "\"text_config\": {$llama, \"compression_config\": {\"quant_method\": \"fp8\"}}"
    same "$(column out dtype | head -1)" e4m3
    layers "$llama"', "quantization_config": {"quant_method": "fp8",
        "ignored_layers": ["model.layers.0.self_attn", "mlp.up", "re:.*\\.\\d\\.mlp\\.(?:down)_proj$"]}'
    are dtype,n,k,count bf16,6144,4096,1 bf16,4096,4096,1 e4m3,28672,4096,32 bf16,4096,14336,10 \
        e4m3,6144,4096,31 e4m3,4096,4096,31 e4m3,4096,14336,22 bf16,128256,4096,1
    mv out plain
    layers "$llama"', "quantization_config": {"quant_method": "fp8",
        "ignored_layers": ["model.layers.0.self_attn", "re:.*[\\.][\\d]\\.mlp.down"]}'
    cmp out plain
    refuses "$llama"', "quantization_config": {"quant_method": "fp8", "ignore": ["re:\\D+"]}' 'is not understood'
}

a_models_range_fills_no_cell_of_another_workload() {
    printf 'm,n,k\n,8,8\n' >empty.csv
    echo "{$llama}" >config.json
    expect 2 "$tool" workload config.json empty.csv --m 4..16
    has err 'empty.csv:2: .*m'
    printf 'm,n,k\n3,8,8\n' >whole.csv
    layers "$llama" whole.csv --m 4..16
    same "$(column out m | sort -u | xargs)" "3 4..16"
}

experts_take_a_row_for_each_choice() {
    layers '"model_type": "gpt_oss", "hidden_size": 2880, "intermediate_size": 2880, "num_attention_heads": 64,
        "num_key_value_heads": 8, "head_dim": 64, "num_hidden_layers": 24, "num_local_experts": 32,
        "num_experts_per_tok": 4, "vocab_size": 201088, "quantization_config": {"quant_method": "mxfp4"}' --m 1..100
    are dtype,m,n,k,experts,weights bf16,1..100,5120,2880,0,same bf16,1..100,2880,4096,0,same bf16,1..100,32,2880,0,same \
        bf16,4..400,5760,2880,32,mxfp4 bf16,4..400,2880,2880,32,mxfp4 bf16,1..100,201088,2880,0,same
    layers '"model_type": "deepseek_v3", "torch_dtype": "bfloat16", "hidden_size": 7168, "intermediate_size": 18432,
        "moe_intermediate_size": 2048, "num_attention_heads": 128, "num_hidden_layers": 61, "first_k_dense_replace": 3,
        "n_routed_experts": 256, "n_shared_experts": 1, "num_experts_per_tok": 8, "q_lora_rank": 1536,
        "kv_lora_rank": 512, "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128, "vocab_size": 129280,
        "quantization_config": {"quant_method": "fp8", "fmt": "e4m3", "weight_block_size": [128, 128]}' --tp 8 --m 2
    are m,n,k,experts,scaling,count 2,2112,7168,0,block,61 2,3072,1536,0,block,61 2,4096,512,0,block,61 \
        2,7168,2048,0,block,61 2,4608,7168,0,block,3 2,7168,2304,0,block,3 2,256,7168,0,tensor,58 \
        16,512,7168,256,block,58 16,7168,256,256,block,58 2,512,7168,0,block,58 2,7168,256,0,block,58 \
        2,16160,7168,0,tensor,1
    cp out layers.csv
    expect 0 "$tool" workload layers.csv
    cmp out layers.csv
}

what_is_not_known_is_refused_by_name() {
    refuses "${llama/llama/mamba}" 'the architecture mamba is not known'
    refuses '"m": 1' 'no model_type'
    refuses "${llama/hidden_size/width}" 'it has no hidden_size'
    refuses "${llama/32,/0,}" "num_attention_heads is '0'"
    refuses "${llama/4096/8}" 'it has no head_dim'
    refuses "$llama ]" ':3: not valid YAML'
    refuses "${llama/llama/gemma2}" 'not swiglu' --epilogue swiglu
    refuses "$llama"', "quantization_config": {"quant_method": "bitsandbytes"}' bitsandbytes
    refuses "$llama"', "quantization_config": {"quant_method": "gptq", "bits": 3, "group_size": 128}' '3 bits'
    refuses "$llama"', "quantization_config": {"quant_method": "gptq", "bits": 4, "group_size": 48}' 'group_size of 48'
    refuses "$llama"', "quantization_config": {"quant_method": "gptq", "bits": 4}' 'group_size of none'
    refuses "$llama"', "quantization_config": {"quant_method": "fp8", "weight_block_size": [1, 32]}' 'blocks other than'
    refuses "$llama, \"quantization_config\": {$(compressed '"num_bits": 4, "type": "float"' '{"num_bits": 4, "type": "float"}')}" \
        'float4 weights with float4 activations'
}

a_classifiers_labels_do_not_matter() {
    local labels
    layers "$llama"
    mv out plain
    for labels in "\"id2label\": {$(seq -f '"%g": "a",' 999) \"0\": \"b\"}" '"label2id": {"US": 0, "us": 1}' \
        '"id2label": {"0": "\ud83d\ude00", "1": "\\\uD83D\uDE02", "2": "\\ud"}'; do
        layers "$labels, $llama"
        cmp out plain
    done
    refuses '"id2label": {}, "hidden_size": 8, '"$llama" 'hidden_size is given twice'
}

run_tests a_classifiers_labels_do_not_matter a_models_range_fills_no_cell_of_another_workload \
    a_dense_model_gives_its_layers_as_ranges tensor_parallelism_splits_them \
    quantisation_sets_the_fields experts_take_a_row_for_each_choice what_is_not_known_is_refused_by_name
